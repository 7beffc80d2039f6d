import SwiftData
import SwiftUI
import Testing

private typealias Author = Library.Author
private typealias Book = Library.Book

struct StoreTests {
  let disk: Disk

  init() throws {
    disk = try Disk()
    try disk.open(Book.self).save(Author("Ann", books: [Book("A"), Book("B")]))
  }

  @Test(arguments: ["empty", "text", "cut", "foreign", "newer"]) func aFileThatCannotBeReadIsLeftAlone(damage: String)
    throws
  {
    var bytes = try disk.bytes
    switch damage {
    case "empty": bytes = Data()
    case "text": bytes = Data("not a store".utf8)
    case "cut": bytes = bytes.prefix(5000)
    case "foreign": bytes[71] = 0
    default: bytes[63] = 2
    }
    try bytes.write(to: disk.url)
    let message = try #require(failure { try disk.open(Book.self).all(Book.self) })
    #expect(message.hasPrefix(disk.url.path) && message.contains("newer format") == (damage == "newer"))
    #expect(try disk.bytes == bytes && disk.files == ["my data.store"])
  }

  @Test func aReadOnlyStoreRefusesToSave() throws {
    let (context, before) = (try disk.open(Book.self, allowsSave: false), try disk.bytes)
    #expect(failure { try context.save(Book("C")) }?.contains("read-only") == true)
    #expect(try context.all(Book.self).count == 3 && disk.bytes == before)
  }

  @Test func aStoreIsItsOwnersAlone() throws {
    #expect(try FileManager.default.attributesOfItem(atPath: disk.url.path)[.posixPermissions] as? Int == 0o600)
  }

  @Test func twoCopiesLoseNoneOfEachOthersChanges() throws {
    let (first, second) = (try disk.open(Book.self), try disk.open(Book.self))
    let (mine, theirs) = (try first.all(Author.self)[0], try second.all(Author.self)[0])
    (mine.books[0].title, theirs.books[0].pages, theirs.name) = ("A2", 7, "Bo")
    mine.books.append(Book("C"))
    theirs.books.append(Book("D"))
    first.delete(mine.books[1])
    try first.save()
    try second.save()
    for context in [first, second, try disk.open(Book.self)] {
      let author = try context.all(Author.self)[0]
      #expect(author.name == "Bo" && author.books.map(\.title) == ["A2", "C", "D"] && author.books[0].pages == 7)
    }
  }

  /// The file is never made anew: every later version must open it as it is.
  @Test func aStoreOfTheFirstFormatOpens() throws {
    let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("format-1.store")
    try Data(contentsOf: file).write(to: disk.url)
    let context = try disk.open(Book.self, ModelTests.Everything.self, ModelTests.Seat.self)
    let (author, model) = try (context.all(Author.self)[0], context.all(ModelTests.Everything.self)[0])
    #expect(author.name == "Zoë" && author.publisher?.name == "House" && author.books.map(\.pages) == [2, 1])
    #expect(author.books[0].genres?.map(\.name) == ["Poetry", "Crime"])
    #expect(model.text == "é😀" && model.number == -5 && model.huge == .max && model.fraction.isNaN && model.flag)
    #expect(model.small == 0.5 && model.date.timeIntervalSinceReferenceDate == 1.5 && model.url?.host == "example.org")
    #expect(model.uuid.uuidString == "00112233-4455-6677-8899-AABBCCDDEEFF" && model.data == Data([0, 255]))
    #expect(model.money == 12.25 && model.mood == .wild && model.maybeMood == nil && model.shape == .circle(2))
    #expect(model.address?.floor == 3 && model.tags == ["a", "b"] && model.scores == ["x": 0.5])
    try context.save(ModelTests.Seat("A", 1, "Bo"))
    #expect(try context.all(ModelTests.Seat.self).map(\.holder) == ["Bo"] && model.photo == Data([1, 2, 3]))
    #expect(try disk.files == ["my data.store"])
  }

  @Test func configurationsSplitTheModels() throws {
    let memory = ModelConfiguration(for: ModelTests.Seat.self, isStoredInMemoryOnly: true)
    func open() throws -> ModelContext {
      let file = ModelConfiguration(schema: Schema([Book.self]), url: disk.url)
      return ModelContext(try ModelContainer(for: Book.self, ModelTests.Seat.self, configurations: file, memory))
    }
    try open().save(Book("C"), ModelTests.Seat("A", 1, "Ann"))
    #expect(try open().all(Book.self).count == 3 && open().all(ModelTests.Seat.self) == [])
  }
}
