import Foundation

/// A value that travels as data.
public struct DataRepresentation<Item: Transferable>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  /// Creates a form that goes both ways.
  public init(
    contentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data,
    importing: @escaping @Sendable (Data) async throws -> Item
  ) {
    _forms = [_TransferForm(type: contentType, write: exporting, read: importing)]
  }

  /// Creates a form that is only written.
  public init(exportedContentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data) {
    _forms = [_TransferForm(type: exportedContentType, write: exporting, read: nil)]
  }

  /// Creates a form that is only read.
  public init(importedContentType: UTType, importing: @escaping @Sendable (Data) async throws -> Item) {
    _forms = [_TransferForm(type: importedContentType, write: nil, read: importing)]
  }
}

/// A value that travels as JSON.
public struct CodableRepresentation<Item: Transferable & Codable>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  /// Creates the form.
  public init(for itemType: Item.Type = Item.self, contentType: UTType) {
    _forms = [
      _TransferForm(
        type: contentType, write: { try JSONEncoder().encode($0) },
        read: { try JSONDecoder().decode(Item.self, from: $0) })
    ]
  }
}

/// A value that travels as another.
public struct ProxyRepresentation<Item: Transferable, Proxy: Transferable>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  private init(_ export: (@Sendable (Item) throws -> Proxy)?, _ make: (@Sendable (Proxy) throws -> Item)?) {
    _forms = Proxy.forms.map { form in
      var (write, read): ((@Sendable (Item) async throws -> Data)?, (@Sendable (Data) async throws -> Item)?) = (
        nil, nil
      )
      if let export, let inner = form.write { write = { try await inner(export($0)) } }
      if let make, let inner = form.read { read = { try make(await inner($0)) } }
      return _TransferForm(type: form.type, write: write, read: read)
    }
  }

  /// Creates a form that goes both ways.
  public init(
    exporting: @escaping @Sendable (Item) throws -> Proxy, importing: @escaping @Sendable (Proxy) throws -> Item
  ) { self.init(exporting, importing) }
  /// Creates a form that is only written.
  public init(exporting: @escaping @Sendable (Item) throws -> Proxy) { self.init(exporting, nil) }
  /// Creates a form that is only read.
  @_disfavoredOverload public init(importing: @escaping @Sendable (Proxy) throws -> Item) { self.init(nil, importing) }
}

/// A file that a value has been written to.
public struct SentTransferredFile: Sendable {
  /// Where it is.
  public let file: URL
  /// Names a file.
  public init(_ file: URL) { self.file = file }
}

/// A file that a value is to be read from. It is deleted afterwards.
public struct ReceivedTransferredFile: Sendable {
  /// Where it is.
  public let file: URL
  /// False, as it is a copy.
  public var isOriginalFile: Bool { false }
}

/// A value that travels as a file.
public struct FileRepresentation<Item: Transferable>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  /// Creates a form that goes both ways.
  public init(
    contentType: UTType, exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile,
    importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    _forms =
      Self(exportedContentType: contentType, exporting: exporting)._forms
      + Self(importedContentType: contentType, importing: importing)._forms
  }

  /// Creates a form that is only written.
  public init(exportedContentType: UTType, exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile) {
    _forms = [
      _TransferForm(type: exportedContentType, write: { try Data(contentsOf: await exporting($0).file) }, read: nil)
    ]
  }

  /// Creates a form that is only read.
  public init(
    importedContentType: UTType, importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    _forms = [
      _TransferForm(type: importedContentType, write: nil) { data in
        let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(
          at: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
        defer { try? FileManager.default.removeItem(at: folder) }
        let file: URL = folder.appendingPathComponent(importedContentType.fileName(folder.lastPathComponent))
        try data.write(to: file)
        return try await importing(ReceivedTransferredFile(file: file))
      }
    ]
  }
}

extension UTType {
  /// A name with this type's extension, unless it has one of them.
  package func fileName(_ name: String) -> String {
    guard let own = extensions.first, !extensions.contains(where: { name.lowercased().hasSuffix("." + $0) }) else {
      return name
    }
    return name + "." + own
  }
}
