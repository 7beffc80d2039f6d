import SwiftData
import SwiftUI
import Testing

private typealias Author = Library.Author
private typealias Book = Library.Book
private typealias Genre = Library.Genre

struct RelationshipTests {
  @Model final class Folder {
    var name: String
    var parent: Folder?
    @Relationship(deleteRule: .cascade, inverse: \Folder.parent) var children: [Folder] = []
    @Relationship(deleteRule: .noAction) var notes: [Note] = []
    var pinned: Label?

    init(_ name: String) { self.name = name }
  }

  @Model final class Note {
    var folder: Folder?
    init() {}
  }

  @Model final class Label {
    var text: String
    init(_ text: String) { self.text = text }
  }

  @Model final class Receipt {
    var label: Label
    init(_ label: Label) { self.label = label }
  }

  let disk: Disk
  init() throws { disk = try Disk() }

  @Test(arguments: [false, true]) func bothEndsStayInStep(isInserted: Bool) throws {
    let context = try disk.open(Author.self)
    let (ann, bo, book, genre) = (Author("Ann"), Author("Bo"), Book("A"), Genre("Crime"))
    if isInserted { try context.save(ann, bo, book, genre) }
    ann.books.append(book)
    #expect(book.author === ann)
    book.author = bo
    #expect(ann.books == [] && bo.books == [book])
    genre.books = [book]
    #expect(book.genres == [genre])
    bo.books.removeAll()
    book.genres?.removeAll()
    #expect(book.author == nil && genre.books == [])
  }

  @Test func whatIsReachableIsInsertedAndKeepsItsOrder() throws {
    let context = try disk.open(Author.self)
    let author = Author("Ann", books: [Book("C"), Book("A")])
    try context.save(author.books[1])
    author.books.insert(Book("B"), at: 1)
    Book("D").author = author
    try context.save()
    #expect(try disk.open(Author.self).all(Author.self)[0].books.map(\.title) == ["C", "B", "A", "D"])
  }

  @Test func swappingBySubscriptLosesNone() throws {
    let context = try disk.open(Author.self)
    let author = Author("Ann", books: [Book("A"), Book("B"), Book("C")])
    try context.save(author)
    (author.books[0], author.books[1]) = (author.books[1], author.books[0])
    author.books.append(author.books[0])
    try context.save()
    #expect(
      try disk.open(Author.self).all(Author.self)[0].books.map(\.title) == ["B", "A", "C"] && author.books.count == 3)
  }

  @Test func relatedModelsLoadWhenFirstUsed() throws {
    let book = Book("A")
    try disk.open(Author.self).save(Author("Ann", books: [book]))
    let context = try disk.open(Author.self)
    let author = try context.all(Author.self)[0]
    #expect(context.registeredModel(for: book.id) as Book? == nil)
    #expect(author.books[0] === context.registeredModel(for: book.id) as Book? && author.books[0].author === author)
  }

  @Test func cascadeDeletesAndNullifyUnlinks() throws {
    let context = try disk.open(Author.self)
    let (author, genre) = (Author("Ann", books: [Book("A"), Book("B")]), Genre("Crime"))
    genre.books = author.books + [Book("C")]
    try context.save(author)
    context.delete(author)
    #expect(try context.all(Book.self).map(\.title) == ["C"] && genre.books?.count == 1)
    try context.save()
    #expect(try disk.open(Author.self).all(Genre.self)[0].books?.map(\.title) == ["C"])
  }

  @Test func denyRefusesWhileThereAreAny() throws {
    let context = try disk.open(Author.self)
    let (publisher, author) = (Library.Publisher("House"), Author("Ann"))
    author.publisher = publisher
    try context.save(author)
    context.delete(publisher)
    #expect(failure { try context.save() }?.contains("Publisher.authors has the rule deny") == true)
    author.publisher = nil
    try context.save()
    #expect(try disk.open(Author.self).all(Library.Publisher.self) == [])
  }

  @Test func noActionLeavesTheOthersAlone() throws {
    let context = try disk.open(Folder.self)
    let (folder, note) = (Folder("F"), Note())
    note.folder = folder
    try context.save(folder)
    context.delete(folder)
    try context.save()
    #expect(note.folder === folder && !note.isDeleted)
    #expect(try disk.open(Folder.self).all(Note.self).map(\.folder) == [nil])
  }

  @Test func aLinkWithNoInverseIsClearedOrRefused() throws {
    let context = try disk.open(Folder.self, Receipt.self)
    let (folder, receipt) = (Folder("F"), Receipt(Label("needed")))
    folder.pinned = Label("optional")
    try context.save(folder, receipt)
    context.delete(try #require(folder.pinned))
    try context.save()
    #expect(folder.pinned == nil)
    context.delete(receipt.label)
    #expect(failure { try context.save() }?.contains("Receipt.label needs it") == true)
  }

  @Test func aLongChainIsSavedDeletedAndFreed() throws {
    let context = try disk.open(Folder.self)
    let root = Folder("root")
    var last = root
    for _ in 0..<20_000 {
      last.children.append(Folder(""))
      last = last.children[0]
    }
    try context.save(root)
    let again = try disk.open(Folder.self)
    again.delete(again.model(for: root.id))
    try again.save()
    #expect(try again.fetchCount(FetchDescriptor<Folder>()) == 0)
  }

  @Test(arguments: 0..<20 as Range<UInt64>) func whatIsInMemoryIsWhatIsSaved(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let context = try disk.open(Author.self)
    func picture(_ context: ModelContext) throws -> [String] {
      try context.all(Author.self).map { "\($0.name) \($0.books.map(\.title))" }
        + context.all(Book.self).map {
          "\($0.title) \($0.author?.name ?? "") \(($0.genres ?? []).map(\.name).sorted())"
        }
        + context.all(Genre.self).map { "\($0.name) \(($0.books ?? []).map(\.title).sorted())" }
    }
    func any<T: PersistentModel>(_ type: T.Type) throws -> T? { try context.all(type).randomElement(using: &random) }
    var saved: [String] = []
    for step in 0..<120 {
      switch Int.random(in: 0..<14, using: &random) {
      case 0: context.insert(Author("a\(step)"))
      case 1: context.insert(Genre("g\(step % 7)"))
      case 2: context.insert(Book("b\(step)"))
      case 3: try any(Author.self)?.books.append(Book("b\(step)"))
      case 4: try any(Book.self)?.author = any(Author.self)
      case 5: try any(Author.self)?.books.shuffle(using: &random)
      case 6: try any(Book.self)?.genres = context.all(Genre.self).filter { _ in Bool.random(using: &random) }
      case 7: try any(Genre.self)?.books = context.all(Book.self).filter { _ in Bool.random(using: &random) }
      case 8: try any(Book.self).map(context.delete)
      case 9: try any(Author.self).map(context.delete)
      case 10: if let book = try any(Book.self) { try any(Author.self)?.books.append(book) }
      case 11:
        context.rollback()
        #expect(try picture(context) == saved)
      default:
        try context.save()
        saved = try picture(context)
        let fresh = try picture(ModelContext(context.container))
        #expect(fresh == saved)
      }
      for author in try context.all(Author.self) { #expect(author.books.allSatisfy { $0.author === author }) }
    }
  }
}
