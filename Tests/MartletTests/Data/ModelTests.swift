import SwiftData
import SwiftUI
import Testing

private typealias Book = Library.Book
private typealias Genre = Library.Genre

struct ModelTests {
  enum Mood: String, Codable { case calm, wild }
  enum Shape: Codable, Equatable {
    case circle(Double)
    case line
  }
  struct Address: Codable, Equatable {
    var street: String
    var floor: Int?
  }

  @Model final class Everything {
    var text = "default"
    var number: Int = 1
    var huge: UInt64 = 0
    var fraction: Double = 0
    var small: Float = 0
    var flag = false
    var date = Date.distantPast
    var uuid = UUID()
    var url: URL?
    var data = Data()
    var money: Decimal = 0
    var mood = Mood.calm
    var maybeMood: Mood? = Mood.wild
    var shape = Shape.line
    var address: Address?
    var tags: [String] = []
    var scores: [String: Double] = [:]
    var `default` = 0
    var record: Int?
    var entity: Int?
    var value: Int?
    private(set) var order = 0
    @Attribute(.externalStorage) var photo: Data?
    @Attribute(.ephemeral) var isSelected = false
    @Transient var cache = "empty"
    var shout: String { text.uppercased() }

    init() {}
  }

  @Model final class Seat {
    #Unique<Seat>([\.row, \.number])
    #Index<Seat>([\.holder])
    var row: String
    var number: Int
    var holder: String

    init(_ row: String, _ number: Int, _ holder: String) {
      self.row = row
      self.number = number
      self.holder = holder
    }
  }

  let disk: Disk
  init() throws { disk = try Disk() }

  @Test func everyKindOfValueComesBackAsItWent() throws {
    let model = Everything()
    (model.text, model.number, model.huge, model.fraction, model.small) = ("'); --\u{0}é😀", .min, .max, .nan, 0.1)
    (model.flag, model.date, model.url) = (true, .now, URL(string: "https://example.org/a%20b"))
    (model.data, model.money, model.mood) = (
      Data([0, 255]), try #require(Decimal(string: "0.1234567890123456789")), .wild
    )
    (model.maybeMood, model.shape, model.address) = (nil, .circle(.infinity), Address(street: "High"))
    (model.tags, model.scores, model.default, model.photo) = (["a", ""], ["x": 0.1], 7, Data(count: 1 << 20))
    (model.isSelected, model.cache) = (true, "full")
    try disk.open(Everything.self).save(model)

    let back = try #require(try disk.open(Everything.self).all(Everything.self).first)
    #expect(back !== model && back.persistentModelID == model.persistentModelID)
    #expect(back.text == model.text && back.number == .min && back.huge == .max && back.fraction.isNaN)
    #expect(back.small == 0.1 && back.flag && back.date == model.date && back.uuid == model.uuid)
    #expect(back.url == model.url && back.data == model.data && back.money == model.money)
    #expect(back.mood == .wild && back.maybeMood == nil && back.shape == model.shape && back.address == model.address)
    #expect(back.tags == model.tags && back.scores == model.scores && back.default == 7 && back.photo?.count == 1 << 20)
    #expect(!back.isSelected && back.cache == "empty")
  }

  @Test func changesInPlaceAreSaved() throws {
    let context = try disk.open(Everything.self)
    try context.save(Everything())
    let model = try context.all(Everything.self)[0]
    model.tags.append("new")
    model.photo = Data([1])
    #expect(context.hasChanges && model.hasChanges && context.changedModelsArray.count == 1)
    try context.save()
    #expect(!context.hasChanges)
    let back = try disk.open(Everything.self).all(Everything.self)[0]
    #expect(back.tags == ["new"] && back.photo == Data([1]))
  }

  @Test func oneRowIsOneObjectInAContext() throws {
    try disk.open(Book.self).save(Book("A"))
    let context = try disk.open(Book.self)
    let book = try context.all(Book.self)[0]
    #expect(try context.all(Book.self)[0] === book && context.model(for: book.id) === book)
    #expect(try ModelContext(context.container).all(Book.self)[0] !== book)
    let id = try JSONDecoder().decode(PersistentIdentifier.self, from: JSONEncoder().encode(book.id))
    #expect(try (disk.open(Book.self).model(for: id) as? Book)?.title == "A")
  }

  @Test func aModelThatNothingHoldsIsLetGo() throws {
    let context = try disk.open(Book.self)
    weak var first: Book?
    let kept = Book("kept")
    try context.save(kept)
    for number in 0..<3000 {
      let book = Book("\(number)")
      if number == 0 { first = book }
      context.insert(book)
      if number % 100 == 0 { try context.save() }
    }
    #expect(first == nil)
    #expect(try context.all(Book.self).first === kept && context.fetchCount(FetchDescriptor<Book>()) == 3001)
  }

  @Test func aUniqueValueUpdatesTheModelThatHasIt() throws {
    try disk.open(Genre.self).save(Genre("Crime", shelf: 1))
    let context = try disk.open(Genre.self)
    let (again, book) = (Genre("Crime", shelf: 2), Book("A"))
    book.genres = [again]
    try context.save(again, Genre("Poetry", shelf: 3), Genre("Poetry", shelf: 4))
    again.shelf += 10
    try context.save()
    let genres = try disk.open(Genre.self).all(Genre.self)
    #expect(genres.map(\.shelf) == [12, 4] && genres[0].books?.map(\.title) == ["A"])
  }

  @Test func aGroupOfValuesCanBeUnique() throws {
    let context = try disk.open(Seat.self)
    try context.save(Seat("A", 1, "Ann"), Seat("A", 2, "Bo"))
    try context.save(Seat("A", 1, "Cy"))
    let seats = try context.all(Seat.self)
    #expect(seats.map(\.holder) == ["Cy", "Bo"])
    (seats[0].number, seats[1].number) = (2, 1)
    try context.save()
    seats[0].number = 1
    #expect(throws: SwiftDataError.modelValidationFailure) { try context.save() }
    #expect(try context.hasChanges && disk.open(Seat.self).all(Seat.self).map(\.number) == [2, 1])
  }

  @Test func rollbackTakesEverythingBack() throws {
    let context = try disk.open(Book.self)
    let author = Library.Author("Ann", books: [Book("A"), Book("B")])
    try context.save(author)
    author.name = "Changed"
    author.books.append(Book("C"))
    context.delete(author.books[0])
    context.processPendingChanges()
    context.rollback()
    #expect(author.name == "Ann" && author.books.map(\.title) == ["A", "B"] && !context.hasChanges)
    #expect(try context.all(Book.self).map(\.author) == [author, author])
  }

  @Test func aTransactionSavesAllOrNothing() throws {
    let context = try disk.open(Book.self)
    try context.transaction { context.insert(Book("A")) }
    #expect(throws: CancellationError.self) {
      try context.transaction {
        context.insert(Book("B"))
        throw CancellationError()
      }
    }
    try context.save()
    #expect(try disk.open(Book.self).all(Book.self).map(\.title) == ["A"])
  }

  @Test func countsAndBatchDeletesIncludeUnsavedChanges() throws {
    let context = try disk.open(Book.self)
    for pages in 0..<10 { context.insert(Book("", pages: pages)) }
    try context.save()
    context.insert(Book("", pages: 20))
    let long = #Predicate<Book> { $0.pages > 6 }
    #expect(try context.fetchCount(FetchDescriptor(predicate: long)) == 4)
    try context.delete(model: Book.self, where: long)
    try context.save()
    #expect(try disk.open(Book.self).fetchCount(FetchDescriptor<Book>()) == 7)
  }

  @MainActor @Test func changesAreUndoneAndRedoneAcrossSaves() throws {
    let (context, manager) = (try disk.open(Book.self), UndoManager())
    let author = Library.Author("Ann", books: [Book("A"), Book("B")])
    try context.save(author)
    (context.undoManager, manager.groupsByEvent) = (manager, false)
    func step(_ change: () -> Void) throws {
      manager.beginUndoGrouping()
      change()
      try context.save()
      manager.endUndoGrouping()
    }
    func stored() throws -> [String] {
      try context.save()
      return try disk.open(Book.self).all(Library.Author.self).flatMap { [$0.name] + $0.books.map(\.title) }
    }
    try step { author.name = "Bo" }
    try step { author.books.append(Book("C")) }
    try step { author.books.reverse() }
    try step { for book in author.books.prefix(2) { context.delete(book) } }
    try step { context.delete(author) }
    let states = [
      [], ["Bo", "A"], ["Bo", "C", "B", "A"], ["Bo", "A", "B", "C"], ["Bo", "A", "B"], ["Ann", "A", "B"],
    ]
    for state in states.dropFirst() {
      manager.undo()
      #expect(try stored() == state)
    }
    for state in states.reversed().dropFirst() {
      manager.redo()
      #expect(try stored() == state)
    }
  }

  @MainActor @Test func aClashDoesNotKeepOtherChangesFromBeingAutosaved() async throws {
    let context = try disk.open(Genre.self).container.mainContext
    let (crime, poetry) = (Genre("Crime"), Genre("Poetry"))
    try context.save(crime, poetry)
    let saves = NotificationCenter.default.notifications(named: ModelContext.didSave, object: context).map { _ in }
    (poetry.name, poetry.shelf) = ("Crime", 5)
    for await _ in saves { break }
    #expect(try disk.open(Genre.self).all(Genre.self).map { "\($0.name) \($0.shelf)" } == ["Crime 0", "Poetry 5"])
    poetry.name += " II"
    try context.save()
    #expect(try disk.open(Genre.self).all(Genre.self)[1].name == "Crime II")
  }

  @Test func aModelOutsideTheSchemaIsNamed() throws {
    #expect(
      failure { try disk.open(Seat.self).all(Book.self) }?.contains("Book is not in the container's schema") == true)
  }
}
