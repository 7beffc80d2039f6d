import Foundation
import MartletSQLite
import MartletSupport

extension Schema {
  /// A property that holds a value.
  public class Attribute: _Property {
    /// How an attribute is stored.
    public struct Option: Hashable, Sendable {
      private let name: String

      /// No two models have the same value. Saving a new one with a value that is taken updates the one that has it.
      public static let unique: Option = Option(name: "unique")
      /// It is kept apart from the model's row, and loaded when it is first read.
      public static let externalStorage: Option = Option(name: "externalStorage")
      /// It is observed, but not saved.
      public static let ephemeral: Option = Option(name: "ephemeral")
      /// These concern iCloud and Spotlight, and have no effect.
      public static let allowsCloudEncryption: Option = Option(name: "cloud"),
        spotlight: Option = Option(name: "spotlight")

      @available(*, unavailable, message: "Value transformers need Objective-C. Make the type Codable instead.")
      public static func transformable(by transformer: Any) -> Option { fatalError() }
    }

    final let kind: ColumnKind
    final let isOrdered: Bool
    final let isExternal: Bool

    init<Value>(_ origin: Origin, coding: Coding<Value>) {
      (kind, isOrdered, isExternal) = (coding.kind, coding.isOrdered, origin.options.flags.contains(.externalStorage))
      super.init(origin, isOptional: coding.isOptional)
    }

    /// The value as it would be saved. It is null if none has been set or loaded.
    func stored(in model: AnyModel) throws -> SQLValue { .null }
    func load(_ value: SQLValue, into model: AnyModel) throws {}
    func copy(from source: AnyModel, to target: AnyModel) {}
  }
}

final class TypedAttribute<Model: PersistentModel, Value: Codable>: Schema.Attribute {
  private let encode: (Value) throws -> SQLValue
  private let decode: (SQLValue) throws -> Value
  private let get: (Model) -> Value?
  private let set: (Model, Value?) -> Void
  private let fill: (Model, SQLValue) throws -> Void

  init(_ origin: Origin, get: @escaping (Model) -> Value?, set: @escaping (Model, Value?) -> Void) {
    let coding: Coding<Value> = .standard
    (self.get, self.set, encode, decode) = (get, set, coding.encode, coding.decode)
    fill = filling(set) { [decode = coding.decode] in try decode($0) }
    super.init(origin, coding: coding)
  }

  private func typed(_ model: AnyModel) -> Model { unsafeDowncast(model, to: Model.self) }

  private func current(in model: AnyModel) -> Value? {
    if let value = get(typed(model)) { return value }
    guard isExternal, model._record.isStored, let home = model._record.home else { return try? decode(.null) }
    do {
      let found: SQLValue? = try home.database.store(for: entity).use {
        try $0.values("SELECT value FROM \(quoted(fullName)) WHERE `$key` = ?", [.integer(model.key)]).first
      }
      try load(found ?? .null, into: model)
      return get(typed(model))
    } catch {
      home.database.report(error)
      return (try? decode(.null)) ?? (try? decode(.blob(Data())))
    }
  }

  override func value(in model: AnyModel) -> Any {
    model._record.noteRead(of: self)
    guard let value = current(in: model) else { Diagnostics.fail("\(fullName) was read before it had a value") }
    return value
  }

  override func assign(_ value: UnsafeRawPointer, to model: AnyModel) {
    assign(value.assumingMemoryBound(to: Value.self).pointee, to: model)
  }

  private func assign(_ value: Value, to model: AnyModel) {
    let (record, context): (_ModelRecord, ModelContext?) = (model._record, model._record.home?.context)
    if let context, context.undoManager != nil, let old = current(in: model) {
      context.registerUndo { _ in self.assign(old, to: model.canonical) }
    }
    set(typed(model), value)
    context?.changed(self, of: model)
    record.announce(self)
  }

  override func unload(_ model: AnyModel) { set(typed(model), nil) }

  override func stored(in model: AnyModel) throws -> SQLValue {
    guard let value = get(typed(model)) else { return .null }
    do { return try encode(value) } catch {
      throw SwiftDataError(.invalidModel, "\(fullName) cannot be encoded: \(error)")
    }
  }

  override func load(_ value: SQLValue, into model: AnyModel) throws {
    do { try fill(typed(model), value) } catch {
      throw SwiftDataError(.invalidModel, "\(fullName) cannot be read as \(Value.self): \(error)")
    }
  }

  override func copy(from source: AnyModel, to target: AnyModel) {
    if let value = current(in: source) { assign(value, to: target) }
  }
}

/// Here the optional is a type that is passed in. Looking it up for each value would take a fifth of a fetch.
@inline(never) private func filling<Model: AnyObject, Slot>(
  _ set: @escaping (Model, Slot) -> Void, with decode: @escaping (SQLValue) throws -> Slot
) -> (Model, SQLValue) throws -> Void {
  { set($0, try decode($1)) }
}
