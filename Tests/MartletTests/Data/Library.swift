import SwiftData
import SwiftUI

/// The models that the data tests share.
enum Library {
  @Model class Author {
    var name: String
    @Relationship(deleteRule: .cascade) var books: [Book] = []
    var publisher: Publisher?

    init(_ name: String, books: [Book] = []) {
      self.name = name
      self.books = books
    }
  }

  @Model class Book {
    var title: String
    var pages: Int
    var author: Author?
    @Relationship(inverse: \Genre.books) var genres: [Genre]?

    init(_ title: String, pages: Int = 0) {
      self.title = title
      self.pages = pages
    }
  }

  @Model final class Genre {
    @Attribute(.unique) var name: String
    var shelf = 0
    var books: [Book]?

    init(_ name: String, shelf: Int = 0) {
      self.name = name
      self.shelf = shelf
    }
  }

  @Model final class Publisher {
    var name: String
    @Relationship(deleteRule: .deny) var authors: [Author] = []

    init(_ name: String) { self.name = name }
  }
}

/// A store in a folder of its own. Each `open` stands for a launch.
struct Disk {
  let folder: Scratch
  var url: URL { folder.url.appendingPathComponent("my data.store") }

  init() throws { folder = try Scratch() }

  func open(
    _ types: any PersistentModel.Type..., plan: (any SchemaMigrationPlan.Type)? = nil, allowsSave: Bool = true
  ) throws -> ModelContext {
    ModelContext(
      try ModelContainer(
        for: Schema(types), migrationPlan: plan, configurations: ModelConfiguration(url: url, allowsSave: allowsSave)))
  }

  var bytes: Data { get throws { try Data(contentsOf: url) } }
  var files: [String] { get throws { try FileManager.default.contentsOfDirectory(atPath: folder.url.path).sorted() } }
}

func inMemory(_ types: any PersistentModel.Type...) throws -> ModelContainer {
  try ModelContainer(for: Schema(types), configurations: ModelConfiguration(isStoredInMemoryOnly: true))
}

extension ModelContext {
  func all<T: PersistentModel>(_ type: T.Type, _ predicate: Predicate<T>? = nil) throws -> [T] {
    try fetch(FetchDescriptor(predicate: predicate))
  }

  func save(_ models: any PersistentModel...) throws {
    for model in models { insert(model) }
    try save()
  }
}

/// What an error says, or nil if nothing is thrown.
func failure(_ body: () throws -> Any) -> String? {
  do {
    _ = try body()
    return nil
  } catch { return error.localizedDescription }
}
