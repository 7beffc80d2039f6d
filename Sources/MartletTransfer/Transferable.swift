import Foundation

/// A value that can be dragged, shared, and read from or written to a file.
@preconcurrency public protocol Transferable: Sendable {
  /// The type of the forms that it travels in.
  associatedtype Representation: TransferRepresentation
  /// The forms that it travels in, the best first.
  @TransferRepresentationBuilder<Self> static var transferRepresentation: Representation { get }
}

/// One or more forms that a value travels in.
public protocol TransferRepresentation<Item>: Sendable {
  /// The type of the value.
  associatedtype Item: Transferable
  var _forms: [_TransferForm<Item>] { get }
}

/// How to turn a value into data of one type, or back.
public struct _TransferForm<Item>: Sendable {
  let type: UTType
  let write: (@Sendable (Item) async throws -> Data)?
  let read: (@Sendable (Data) async throws -> Item)?
  var fileName: String?
}

/// Several forms.
public struct _TransferForms<Item: Transferable>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]
}

/// Builds a value's forms from the statements of a closure.
@resultBuilder public struct TransferRepresentationBuilder<Item: Transferable> {
  public static func buildExpression<R: TransferRepresentation<Item>>(_ content: R) -> _TransferForms<Item> {
    _TransferForms(_forms: content._forms)
  }
  public static func buildBlock(_ content: _TransferForms<Item>...) -> _TransferForms<Item> {
    _TransferForms(_forms: content.flatMap(\._forms))
  }
}

extension Transferable {
  /// Apps declare theirs as `some TransferRepresentation`, which hides whose forms they are.
  static var forms: [_TransferForm<Self>] { transferRepresentation._forms as? [_TransferForm<Self>] ?? [] }
}

extension TransferRepresentation {
  /// Sets the name that a file of the value gets.
  public func suggestedFileName(_ fileName: String) -> some TransferRepresentation<Item> {
    _TransferForms(
      _forms: _forms.map { _TransferForm(type: $0.type, write: $0.write, read: $0.read, fileName: fileName) })
  }
}

extension String: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation(
      contentType: .utf8PlainText, exporting: { Data($0.utf8) }, importing: { String(decoding: $0, as: UTF8.self) })
    DataRepresentation(importedContentType: .plainText) { String(decoding: $0, as: UTF8.self) }
  }
}

extension Data: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation(contentType: .data, exporting: { $0 }, importing: { $0 })
  }
}

extension URL: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation(contentType: .url) {
      Data($0.absoluteString.utf8)
    } importing: {
      guard let url = URL(string: String(decoding: $0, as: UTF8.self)) else { throw CocoaError(.coderReadCorrupt) }
      return url
    }
  }
}
