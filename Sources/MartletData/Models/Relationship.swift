import Foundation
import MartletSupport

extension Schema {
  /// A property that holds other models. It is one end of a link, and one that has no inverse gets a hidden one.
  public class Relationship: _Property {
    /// What becomes of the related models when a model is deleted.
    public enum DeleteRule: String, Codable, Sendable {
      /// They keep referring to it, until they are loaded again.
      case noAction
      /// They no longer refer to it.
      case nullify
      /// They are deleted too.
      case cascade
      /// Saving fails while there are any.
      case deny
    }

    /// How a relationship is kept.
    public struct Option: Hashable, Sendable {
      /// No two models are related to the same ones.
      public static let unique: Option = Option()
    }

    private static let pairing: NSRecursiveLock = NSRecursiveLock()

    final let isToMany: Bool
    /// The target is not touched before it is needed, as it may be describing this end's entity in turn.
    private let findTarget: () -> Entity
    private var knownOpposite: Relationship?

    init(_ origin: Origin, isToMany: Bool, isOptional: Bool, target: @escaping () -> Entity) {
      (self.isToMany, findTarget) = (isToMany, target)
      super.init(origin, isOptional: isOptional)
    }

    final var target: Entity { findTarget() }
    final var isHidden: Bool { keyPath == nil }
    final var isRequired: Bool { !isToMany && !isOptional }

    final var opposite: Relationship {
      Self.pairing.withLock {
        if let knownOpposite { return knownOpposite }
        let found: Relationship =
          declaredInverse ?? inferredInverse
          ?? Relationship((target, "$\(fullName)", nil, _PropertyOptions()), isToMany: true, isOptional: true) {
            [entity] in entity
          }
        (knownOpposite, found.knownOpposite) = (found, self)
        return found
      }
    }

    private var counterparts: [Relationship] { target.relationships.filter { $0.target === entity && $0 !== self } }

    private var declaredInverse: Relationship? {
      counterparts.first { $0.keyPath == options.inverse || $0.options.inverse == keyPath }
    }

    /// There must be only one way to pair them, and one end must be an optional to-one.
    private var inferredInverse: Relationship? {
      func candidates(of end: Relationship) -> [Relationship] { end.counterparts.filter { $0.declaredInverse == nil } }
      guard case let found = candidates(of: self), found.count == 1, candidates(of: found[0]) == [self],
        [self, found[0]].contains(where: { $0.isOptional && !$0.isToMany }),
        target !== entity || isToMany != found[0].isToMany
      else { return nil }
      return found[0]
    }

    /// Whether the link's table is named after this end.
    final var isSource: Bool {
      let other: Relationship = opposite
      if isHidden || other.isHidden { return other.isHidden }
      return isToMany == other.isToMany ? fullName < other.fullName : isToMany
    }

    final var table: String { isSource ? fullName : opposite.fullName }
    final var column: String { isSource ? "source" : "target" }

    /// Nil if they are not loaded.
    func loaded(in model: AnyModel) -> [AnyModel]? { nil }
    func store(_ models: [AnyModel], in model: AnyModel) {}
    func add(_ other: AnyModel, to model: AnyModel) {}
  }
}

final class TypedRelationship<Model: PersistentModel, Value: _Related>: Schema.Relationship {
  private let get: (Model) -> Value?
  private let set: (Model, Value?) -> Void

  init(_ origin: Origin, get: @escaping (Model) -> Value?, set: @escaping (Model, Value?) -> Void) {
    (self.get, self.set) = (get, set)
    super.init(origin, isToMany: Value._shape.isToMany, isOptional: Value._shape.isOptional) {
      Value._shape.target._entity
    }
  }

  private func typed(_ model: AnyModel) -> Model { unsafeDowncast(model, to: Model.self) }

  override func value(in model: AnyModel) -> Any {
    model._record.noteRead(of: self)
    if get(typed(model)) == nil { store(related(to: model), in: model) }
    guard let value = get(typed(model)) else {
      Diagnostics.fail(
        "\(fullName) was read while it had no \(target.name). Make it optional if it can be without one.")
    }
    return value
  }

  override func assign(_ pointer: UnsafeRawPointer, to model: AnyModel) {
    let value: Value = pointer.assumingMemoryBound(to: Value.self).pointee
    if isToMany, let old = get(typed(model)), let added = value._appended(to: old) {
      link(model, to: added)
    } else {
      replace(with: value._models, in: model)
    }
  }

  override func unload(_ model: AnyModel) { set(typed(model), nil) }
  override func loaded(in model: AnyModel) -> [AnyModel]? { get(typed(model))?._models }

  /// One that needs a model keeps the last that it had, so that it can still be read.
  override func store(_ models: [AnyModel], in model: AnyModel) {
    if let value = Value._make(models) { set(typed(model), value) }
  }

  override func add(_ other: AnyModel, to model: AnyModel) {
    guard isToMany, var value = get(typed(model)) else {
      if !isToMany || model._record.home == nil { store([other], in: model) }
      return
    }
    // With no second owner, an array grows in place.
    set(typed(model), nil)
    value._append(other)
    set(typed(model), value)
  }
}
