import Foundation
import MartletCore

/// What a context tells of its changes.
protocol ChangeListener: AnyObject {
  /// With no property, the model has come or gone.
  func changed(_ property: Property?, of model: AnyModel)
  /// Any of the properties may have changed: of one model or, with none, of any. `isRootCovered` says that each model has been named.
  func changedSomehow(_ entity: Schema.Entity, _ model: AnyModel?, isRootCovered: Bool)
}

extension ChangeListener {
  func changedSomehow(_ entity: Schema.Entity, _ model: AnyModel) { changedSomehow(entity, model, isRootCovered: true) }
}

struct WeakQuery {
  weak var results: (any ChangeListener)?
}

/// The models of a query. It looks again only at those that have changed in a way that it reads.
final class QueryResults<T: PersistentModel>: ChangeListener, Observable {
  /// With more changes than this, fetching again is quicker.
  private static var patchLimit: Int { 200 }

  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private(set) var models: [T] = []
  private(set) var error: (any Error)?
  private var context: ModelContext?
  private var request: QueryRequest<T>?
  private var filter: Filter = Filter(isExact: false)
  private var reads: Set<Property> = []
  /// Nil if all must be fetched again.
  private var suspects: [ObjectIdentifier: T]?
  private var isAnnounced: Bool = false

  private var followsLinks: Bool { reads.contains { $0 is Schema.Relationship } }

  func update(_ new: QueryRequest<T>, in context: ModelContext) {
    if context !== self.context {
      self.context?.queries.removeAll { $0.results === self }
      context.queries = context.queries.filter { $0.results != nil } + [WeakQuery(results: self)]
      if context.queue == nil { context.queue = .main }
      (self.context, suspects) = (context, nil)
    }
    if new !== request {
      let newFilter: Filter = Filter(new.descriptor.predicate)
      if !newFilter.isExact || newFilter != filter || new.shape != request?.shape { suspects = nil }
      (filter, request) = (newFilter, new)
    }
    if suspects?.isEmpty != true { refresh(new.descriptor, in: context) }
    isAnnounced = false
    registrar.access(self, keyPath: \.models)
  }

  private func refresh(_ descriptor: FetchDescriptor<T>, in context: ModelContext) {
    // The view is being updated already.
    isAnnounced = true
    do {
      try context.catchUp()
      if let suspects, !descriptor.isWindowed, descriptor.includePendingChanges {
        reads.formUnion(try context.noting { try patch(suspects, descriptor) }.reads)
      } else {
        (models, reads) = try context.fetch(descriptor, filter)
      }
      error = nil
    } catch {
      (models, self.error) = ([], error)
      context.home.database.report(error)
      // Otherwise the person would take their data to be gone.
      if !context.home.database.stores.isEmpty { DispatchQueue.main.async { Autosave.onReadFailure?(error) } }
    }
    suspects = [:]
  }

  private func patch(_ changed: [ObjectIdentifier: T], _ descriptor: FetchDescriptor<T>) throws {
    let order: Order<T> = Order(descriptor.sortBy)
    models.removeAll { changed[ObjectIdentifier($0)] != nil }
    for model in changed.values where model._record.home != nil && !model._record.isDeleted {
      guard try descriptor.predicate?.evaluate(model) ?? true else { continue }
      var range: Range<Int> = models.indices
      while !range.isEmpty, case let middle = (range.lowerBound + range.upperBound) / 2 {
        range = try order.precedes(model, models[middle]) ? range.lowerBound..<middle : middle + 1..<range.upperBound
      }
      models.insert(model, at: range.lowerBound)
    }
  }

  func changed(_ property: Property?, of model: AnyModel) {
    guard property.map(reads.contains) ?? (model is T) else { return }
    // Through a link, a change to one model can move others.
    suspect(property != nil && followsLinks ? nil : model as? T)
  }

  func changedSomehow(_ entity: Schema.Entity, _ model: AnyModel?, isRootCovered: Bool) {
    if followsLinks, reads.contains(where: { $0.entity === entity }) { return suspect(nil) }
    if entity === T._entity, model != nil || !isRootCovered { suspect(model as? T) }
  }

  private func suspect(_ model: T?) {
    if let model, error == nil, suspects?.count ?? 0 < Self.patchLimit {
      suspects?[ObjectIdentifier(model)] = model
    } else {
      suspects = nil
    }
    guard !exchange(&isAnnounced, with: true) else { return }
    let announce: () -> Void = { [self] in registrar.withMutation(of: self, keyPath: \.models) {} }
    if let transaction = request?.transaction { withTransaction(transaction, announce) } else { announce() }
  }
}

/// What a `Query` asks for. It is a class, so that a view can tell at once that it is still the same.
final class QueryRequest<T: PersistentModel> {
  struct Shape: Equatable {
    let sortBy: [SortDescriptor<T>]
    let window: [Int]
  }

  let descriptor: FetchDescriptor<T>
  let transaction: Transaction?

  init(_ descriptor: FetchDescriptor<T>, transaction: Transaction?) {
    (self.descriptor, self.transaction) = (descriptor, transaction)
  }

  var shape: Shape { Shape(sortBy: descriptor.sortBy, window: [descriptor.offset, descriptor.limit]) }
}
