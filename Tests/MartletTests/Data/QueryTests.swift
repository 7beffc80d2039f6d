import MartletTesting
import SwiftData
import SwiftUI
import Testing

private typealias Author = Library.Author
private typealias Book = Library.Book

@MainActor struct QueryTests {
  private struct Shelf: View {
    @Query var books: [Book]
    var log: Log?

    var body: some View {
      let _ = log?.add("body")
      VStack { ForEach(books) { Title(book: $0) } }
    }
  }

  private struct Title: View {
    let book: Book
    var body: some View { Text(book.title) }
  }

  @ModelActor actor Importer {
    func add(_ titles: [String]) throws {
      for title in titles { modelContext.insert(Book(title)) }
      try modelContext.save()
    }

    func rename(_ id: PersistentIdentifier, to title: String) throws {
      self[id, as: Book.self]?.title = title
      try modelContext.save()
    }
  }

  let container: ModelContainer
  var context: ModelContext { container.mainContext }

  init() throws { container = try inMemory(Book.self) }

  @Test func aQueryFollowsUnsavedChanges() throws {
    let host = show {
      Shelf(_books: Query(filter: #Predicate { $0.pages < 100 }, sort: \.title)).modelContainer(container)
    }
    let (a, b) = (Book("A"), Book("B"))
    context.insert(b)
    context.insert(a)
    #expect(host.texts == ["A", "B"])
    a.title = "C"
    #expect(host.texts == ["B", "C"])
    try context.save()
    b.pages = 100
    #expect(host.texts == ["C"])
    context.delete(a)
    #expect(host.texts == [])
    context.rollback()
    #expect(host.texts == ["B", "C"])
  }

  @Test func aQueryRunsAgainOnlyForWhatItReads() throws {
    let (log, book) = (Log(), Book("A"))
    try context.save(book)
    let host = show { Shelf(_books: Query(sort: \.pages), log: log).modelContainer(container) }
    #expect(log.take() == ["body"])
    try context.save(Author("Ann"))
    book.title = "B"
    try context.save()
    #expect(host.texts == ["B"] && log.take() == [])
    context.insert(Book("C", pages: -1))
    #expect(host.texts == ["C", "B"] && log.take() == ["body"])
  }

  @Test func aQueryFollowsLinksAndNewFilters() throws {
    let (name, author) = (Box("Ann"), Author("Ann", books: [Book("A")]))
    try context.save(author, Author("Bo", books: [Book("B")]))
    let host = show {
      let wanted = name.value
      Shelf(_books: Query(filter: #Predicate { $0.author?.name == wanted })).modelContainer(container)
    }
    #expect(host.texts == ["A"])
    name.value = "Bo"
    #expect(host.texts == ["B"])
    author.name = "Bo"
    #expect(host.texts == ["A", "B"])
    context.delete(author)
    #expect(host.texts == ["B"])
  }

  @Test(arguments: 0..<6 as Range<UInt64>) func aQueryAlwaysEqualsAFetch(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    var descriptor = FetchDescriptor<Book>(
      predicate: #Predicate { $0.pages < 7 }, sortBy: [SortDescriptor(\.pages, order: .reverse)])
    descriptor.fetchLimit = seed.isMultiple(of: 3) ? 4 : nil
    let host = show { [descriptor] in Shelf(_books: Query(descriptor)).modelContainer(container) }
    let other = ModelContext(container)
    for step in 0..<150 {
      let target = step % 4 == 0 ? other : context
      let book = try target.all(Book.self).randomElement(using: &random)
      switch Int.random(in: 0..<9, using: &random) {
      case 0...2: target.insert(Book("\(step)", pages: step % 9))
      case 3...5: book?.pages = step % 10
      case 6: book.map(target.delete)
      case 7: try target.save()
      default: target.rollback()
      }
      try other.save()
      guard Bool.random(using: &random) else { continue }
      context.processPendingChanges()
      #expect(try host.texts == context.fetch(descriptor).map(\.title))
    }
  }

  @Test func aQueryAnimatesItsChanges() throws {
    try context.save(Book("B"))
    let host = show { Shelf(_books: Query(sort: \.title, animation: .linear(duration: 1))).modelContainer(container) }
    let before = try host.frame("B").minY
    context.insert(Book("A"))
    host.advance(by: 0.5)
    let between = try host.frame("B").minY
    host.finishAnimations()
    #expect(try isClose(between, (before + host.frame("B").minY) / 2, within: 1) && between > before)
  }

  @Test func deletingByOffsetsRemovesThoseRows() throws {
    struct Page: View {
      @Query(sort: \Book.title) var books: [Book]
      @Environment(\.modelContext) var context

      var body: some View {
        ForEach(books) { Text($0.title) }
        Button("Delete") { for offset in [0, 1] { context.delete(books[offset]) } }
      }
    }
    try context.save(Book("A"), Book("B"), Book("C"))
    let host = show { VStack { Page() }.modelContainer(container) }
    try host.tap("Delete")
    #expect(host.texts == ["C", "Delete"])
  }

  @Test func aModelIsBindable() throws {
    let book = Book("")
    let host = show { TextField("Title", text: Bindable(book).title) }
    try host.tap("Title")
    try host.type("Emma")
    #expect(book.title == "Emma")
  }

  @Test func anActorsSavesReachTheView() async throws {
    let host = show { Shelf(_books: Query(sort: \.title)).modelContainer(container) }
    let importer = Importer(modelContainer: container)
    try await importer.add(["B", "A"])
    #expect(host.texts == ["A", "B"])
    try await importer.rename(context.all(Book.self)[0].id, to: "0")
    #expect(host.texts == ["0", "A"])
    try await importer.add((1...300).map { "Z\($0)" })
    #expect(host.texts.count == 302)
  }

  @Test func theMainContextSavesByItself() async throws {
    let saves = NotificationCenter.default.notifications(named: ModelContext.didSave, object: context).map { _ in }
    context.insert(Book("A"))
    for await _ in saves { break }
    #expect(try ModelContext(container).all(Book.self).count == 1)
  }

  @Test func theModifierMakesAContainer() throws {
    struct Page: View {
      @Query var books: [Book]
      @Environment(\.modelContext) var context
      var body: some View { Button("\(books.count) books") { context.insert(Book("")) } }
    }
    let host = show { Page().modelContainer(for: Book.self, inMemory: true, isUndoEnabled: true) }
    try host.tap("0 books")
    #expect(host.texts == ["1 books"])
    try host.press("ctrl+z")
    #expect(host.texts == ["0 books"])
  }
}
