@_exported import Foundation

/// Something that is being dragged, shared or imported, and the forms that it can be had in.
package struct Cargo: Sendable {
  package struct Form: Sendable {
    package let type: UTType
    package let fileName: String?
    package let load: @Sendable () async throws -> Data
  }

  package let value: any Transferable
  package private(set) var forms: [Form]

  /// The URL of a file also stands for what is in the file.
  package init<Item: Transferable>(_ item: Item) {
    value = item
    forms = Item.forms.compactMap { form in
      form.write.map { write in Form(type: form.type, fileName: form.fileName) { try await write(item) } }
    }
    if let url = item as? URL, url.isFileURL {
      let type: UTType = UTType(filenameExtension: url.pathExtension) ?? .data
      forms.insert(Form(type: type, fileName: url.lastPathComponent) { try Data(contentsOf: url) }, at: 0)
    }
  }

  package func canBecome<Item: Transferable>(_ type: Item.Type) -> Bool { value is Item || route(to: type) != nil }

  package func load<Item: Transferable>(as type: Item.Type) async throws -> Item? {
    if let same = value as? Item { return same }
    guard let (form, read) = route(to: type) else { return nil }
    return try await read(form.load())
  }

  private func route<Item: Transferable>(to type: Item.Type) -> (Form, @Sendable (Data) async throws -> Item)? {
    for wanted in Item.forms {
      if let read = wanted.read, let form = forms.first(where: { $0.type.conforms(to: wanted.type) }) {
        return (form, read)
      }
    }
    return nil
  }
}
