import MartletTesting
import PhotosUI
import SwiftUI
import Testing

private struct Ticket: Codable, Transferable {
  let seat: Int

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: .json)
    ProxyRepresentation(exporting: { "Seat \($0.seat)" })
  }
}

private struct Note: FileDocument {
  static let readableContentTypes = [UTType.plainText]
  init() {}
  init(configuration: ReadConfiguration) throws {}
  func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper {
    FileWrapper(regularFileWithContents: Data("note".utf8))
  }
}

@MainActor struct TransferTests {
  let log = Log()

  func target<Item: Transferable>(_ name: String, for type: Item.Type) -> some View {
    Text(name).frame(width: 100, height: 100).dropDestination(for: type) { items, _ in
      log.add("\(name) \(items)")
      return true
    } isTargeted: {
      log.add("\(name) \($0)")
    }
  }

  @Test func aDragIsDroppedAsWhatTheTargetTakes() async throws {
    let host = show {
      VStack(spacing: 0) {
        Text("source").frame(height: 100).draggable(Ticket(seat: 4))
        target("link", for: URL.self)
        target("text", for: String.self)
      }
    }
    try host.drag("source", by: CGSize(width: 0, height: 100))
    #expect(log.take() == [])
    try host.drag("source", by: CGSize(width: 0, height: 200))
    await host.settle()
    #expect(log.take() == ["text true", "text false", #"text ["Seat 4"]"#])
  }

  @Test func aDroppedFileIsReadByItsType() async throws {
    let folder = try Scratch(["é t.json": #"{"seat": 9}"#, "other.png": ""])
    let host = show { target("ticket", for: Ticket.self) }
    #expect(try !host.drop([URL(fileURLWithPath: folder.path("other.png"))], on: "ticket"))
    try host.drop([URL(fileURLWithPath: folder.path("é t.json"))], on: "ticket")
    await host.settle()
    #expect(log.take().last?.contains("seat: 9") == true)
  }

  @Test func filesAreImportedAndExported() async throws {
    let (folder, importing, exporting) = (
      try Scratch(["in.txt": "", "in.png": "", "out.txt": "old"]), Box(true), Box(false)
    )
    let host = show {
      Color.clear.fileImporter(isPresented: importing.binding, allowedContentTypes: [.text]) {
        log.add((try? $0.get().lastPathComponent) ?? "failed")
      }
      .fileExporter(isPresented: exporting.binding, document: Note(), contentType: .plainText) {
        log.add((try? $0.get().lastPathComponent) ?? "failed")
      }
    }
    try folder.run("chmod", "600", "out.txt")
    #expect(throws: ViewHostError.self) { try host.chooseFiles([URL(fileURLWithPath: folder.path("in.png"))]) }
    for name in ["in.txt", "out.txt", "missing/out.txt"] {
      try host.chooseFiles([URL(fileURLWithPath: folder.path(name))])
      await host.settle()
      #expect(!importing.value && !exporting.value)
      exporting.value = true
    }
    #expect(try log.take() == ["in.txt", "out.txt", "failed"] && folder.read("out.txt") == Data("note".utf8))
    #expect(try folder.run("stat", "-c", "%a", "out.txt") == "600\n")
  }

  @Test func aPickedPhotoLoadsAsAnImage() async throws {
    let (folder, item) = (try Scratch(), Box<PhotosPickerItem?>(nil))
    try folder.write(picture { Color.pureRed }.png, to: "red.PNG")
    let host = show { PhotosPicker("Pick", selection: item.binding, matching: .images) }
    try host.tap("Pick")
    try host.chooseFiles([URL(fileURLWithPath: folder.path("red.PNG"))])
    await host.settle()
    let image = try #require(try await item.value?.loadTransferable(type: Image.self))
    #expect(picture { image }[20, 20] == 0xFF0000 && item.value?.supportedContentTypes == [.png])
    #expect(try await item.value?.loadTransferable(type: Data.self) == folder.read("red.PNG"))
  }

  @Test func sharedTextStaysText() async throws {
    let host = show { ShareLink(item: "a&bcc=b c", subject: Text("Hi")) }
    for label in ["Share", "Copy", "Share", "Email"] { try host.go(label) }
    await host.settle()
    #expect(
      host.clipboard == "a&bcc=b c"
        && host.openedURLs.map(\.absoluteString) == ["mailto:?subject=Hi&body=a%26bcc%3Db%20c"])
  }
}
