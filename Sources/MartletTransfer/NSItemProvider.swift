/// A value that an `NSItemProvider` can carry.
public protocol NSItemProviderWriting {
  /// The value, as it is dragged.
  var _transferable: any Transferable { get }
}

/// A value that an `NSItemProvider` can give.
public protocol NSItemProviderReading {
  /// What it is made from.
  associatedtype _Source: Transferable
  static func _make(_ source: _Source) -> Self?
}

extension NSString: NSItemProviderWriting, NSItemProviderReading {
  public var _transferable: any Transferable { description }
  public static func _make(_ source: String) -> Self? { NSString(string: source) as? Self }
}

extension NSURL: NSItemProviderWriting, NSItemProviderReading {
  public var _transferable: any Transferable { URL(string: absoluteString) ?? URL(fileURLWithPath: path ?? "") }
  public static func _make(_ source: URL) -> Self? { NSURL(string: source.absoluteString) as? Self }
}

/// Something that is being dragged, in the older form that `onDrag` and `onDrop` use.
public final class NSItemProvider: Sendable {
  package let cargo: Cargo

  package init(_ cargo: Cargo) { self.cargo = cargo }

  /// Creates one that carries an empty text.
  public convenience init() { self.init(Cargo("")) }
  /// Creates one that carries a value.
  public convenience init(object: any NSItemProviderWriting) { self.init(Cargo(object._transferable)) }

  /// Creates one that carries a file.
  public convenience init?(contentsOf fileURL: URL?) {
    guard let fileURL else { return nil }
    self.init(Cargo(fileURL))
  }

  /// The types that it can be had as.
  public var registeredTypeIdentifiers: [String] { cargo.forms.map(\.type.identifier) }
  /// The name of the file that it carries.
  public var suggestedName: String? { cargo.forms.lazy.compactMap(\.fileName).first }

  private func form(_ identifier: String) -> Cargo.Form? {
    cargo.forms.first { form in form.type.identifier == identifier || UTType(identifier).map(form.type.conforms) == true
    }
  }

  /// Whether it can be had as a type.
  public func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool { form(typeIdentifier) != nil }

  /// Whether it can be had as an object.
  public func canLoadObject<Object: NSItemProviderReading>(ofClass type: Object.Type) -> Bool {
    cargo.canBecome(Object._Source.self)
  }
  /// Whether it can be had as a text or a URL.
  @_disfavoredOverload public func canLoadObject(ofClass type: (some Transferable).Type) -> Bool {
    cargo.canBecome(type)
  }

  /// Gives it as an object, on another thread.
  @discardableResult public func loadObject<Object: NSItemProviderReading>(
    ofClass type: Object.Type, completionHandler: @escaping (Object?, (any Error)?) -> Void
  ) -> Progress {
    loadObject(ofClass: Object._Source.self) { completionHandler($0.flatMap(Object._make), $1) }
  }

  /// Gives it as a text or a URL, on another thread.
  @_disfavoredOverload @discardableResult public func loadObject<Item: Transferable>(
    ofClass type: Item.Type, completionHandler: @escaping (Item?, (any Error)?) -> Void
  ) -> Progress {
    deliver(to: completionHandler) { [cargo] in try await cargo.load(as: Item.self) }
  }

  /// Gives its bytes, on another thread.
  @discardableResult public func loadDataRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping (Data?, (any Error)?) -> Void
  ) -> Progress {
    deliver(to: completionHandler) { [form = form(typeIdentifier)] in try await form?.load() }
  }

  /// Gives its bytes, as `Data`, on another thread.
  public func loadItem(
    forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil,
    completionHandler: ((Any?, (any Error)?) -> Void)?
  ) {
    loadDataRepresentation(forTypeIdentifier: typeIdentifier) { completionHandler?($0, $1) }
  }

  private func deliver<Value>(
    to handler: @escaping (Value?, (any Error)?) -> Void, load: @escaping () async throws -> Value?
  ) -> Progress {
    let progress: Progress = Progress(totalUnitCount: 1)
    nonisolated(unsafe) let work: () async -> Void = {
      do {
        let value: Value? = try await load()
        handler(value, value == nil ? CocoaError(.fileReadUnknown) : nil)
      } catch { handler(nil, error) }
      progress.completedUnitCount = 1
    }
    Task.detached { await work() }
    return progress
  }
}
