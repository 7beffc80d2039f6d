import MartletSupport

/// Keeps both ends of a link in step. In a context, its links and the store decide what is related, and a model's
/// properties only remember that. Outside one, the properties are all that there is.
extension Schema.Relationship {
  func related(to model: AnyModel) -> [AnyModel] {
    guard let home = model._record.home else {
      settle(model)
      return loaded(in: model) ?? []
    }
    do { return try home.reader.models(relatedTo: model, by: self) } catch {
      home.database.report(error)
      return []
    }
  }

  /// A default value is stored without the setter, so its other end has yet to be told.
  func settle(_ model: AnyModel) {
    guard !isHidden, model._record.home == nil, model._record.marks.insert(index).inserted,
      let models = loaded(in: model),
      !models.isEmpty
    else { return }
    unload(model)
    replace(with: models, in: model)
  }

  func replace(with given: [AnyModel], in model: AnyModel) {
    settle(model)
    if model._record.home == nil { _ = given.lazy.compactMap(\._record.home?.context).first?.adopt(model) }
    let old: [AnyModel] = (isToMany ? loaded(in: model) : nil) ?? related(to: model)
    var wanted: Set<Int64> = []
    var new: [AnyModel] = given.filter { wanted.insert($0.key).inserted }
    let had: Set<Int64> = Set(old.map(\.key))
    // Those from here on are new or have moved.
    let kept: [Int64] = old.map(\.key).filter(wanted.contains)
    let start: Int = new.lazy.map(\.key).starts(with: kept) ? kept.count : 0
    if isToMany { unload(model) }
    noteOrder(of: model, whenUndone: old, whenRedone: nil)
    for other in old where !wanted.contains(other.key) { disconnect(model, from: other) }
    for place in start..<new.count {
      if had.contains(new[place].key) {
        model._record.home?.context?.log(self, from: model, to: new[place], isLinked: true)
      } else {
        new[place] = link(model, to: new[place])
      }
    }
    // Swapping two by subscript has one of them twice for a moment.
    store(given.count == old.count && new.count < given.count ? given : new, in: model)
    touch(model)
    noteOrder(of: model, whenUndone: nil, whenRedone: new)
  }

  /// Undoing and redoing links puts them at the end. A pair of these around such changes puts them back in order.
  func noteOrder(of model: AnyModel, whenUndone order: [AnyModel]?, whenRedone other: [AnyModel]?) {
    guard isToMany else { return }
    model._record.home?.context?.registerUndo { context in
      if let order {
        let places: [Int64: Int] = Dictionary(zip(order.map(\.key), 0...)) { first, _ in first }
        let sorted: [AnyModel] = self.related(to: model).sorted { places[$0.key] ?? .max < places[$1.key] ?? .max }
        context.withoutUndo { self.replace(with: sorted, in: model) }
      }
      self.noteOrder(of: model, whenUndone: other, whenRedone: order)
    }
  }

  /// Links two models, unless they are already.
  func connect(_ model: AnyModel, to other: AnyModel) {
    let known: Bool? =
      isToMany && opposite.isToMany
      ? loaded(in: model)?.contains { $0 === other } ?? opposite.loaded(in: other)?.contains { $0 === model } : nil
    if known != true { link(model, to: other) }
  }

  /// Returns `given` as the model's context knows it. Linking a model to one that is in a context inserts it.
  @discardableResult func link(_ model: AnyModel, to given: AnyModel) -> AnyModel {
    var other: AnyModel = given.canonical
    settle(model)
    opposite.settle(other)
    let context: ModelContext? = model._record.home?.context ?? other._record.home?.context
    if let context {
      guard context.adopt(model) === model, let own = context.adopt(other) else {
        Diagnostics.report("\(fullName) cannot link models of different contexts. Fetch both in one.")
        return other
      }
      other = own
    }
    for (end, owner, partner) in [(self, model, other), (opposite, other, model)] where !end.isToMany {
      guard let previous = end.related(to: owner).first else { continue }
      if previous === partner { return other }
      end.disconnect(owner, from: previous)
    }
    if isToMany, opposite.isToMany, context == nil,
      opposite.loaded(in: other)?.contains(where: { $0 === model }) == true
    {
      return other
    }
    for (end, owner, partner) in [(self, model, other), (opposite, other, model)] {
      end.add(partner, to: owner)
      end.touch(owner)
    }
    context?.log(self, from: model, to: other, isLinked: true)
    context?.registerUndo { _ in self.disconnect(model.canonical, from: other.canonical) }
    return other
  }

  func disconnect(_ model: AnyModel, from other: AnyModel) {
    let context: ModelContext? = model._record.home?.context
    context?.log(self, from: model, to: other, isLinked: false)
    for (end, owner, partner) in [(self, model, other), (opposite, other, model)] {
      if end.isToMany, context != nil {
        end.unload(owner)
      } else if let models = end.loaded(in: owner) ?? (end.isToMany ? nil : [partner]) {
        end.store(end.isRequired ? models : models.filter { $0 !== partner }, in: owner)
      }
      end.touch(owner)
    }
    context?.registerUndo { _ in self.connect(model.canonical, to: other.canonical) }
  }

  private func touch(_ model: AnyModel) {
    guard !isHidden else { return }
    model._record.home?.context?.changed(self, of: model)
    model._record.announce(self)
  }
}
