import Combine
import MartletTesting
import SwiftUI
import Testing

@MainActor @Suite struct PreferenceStorageTests {
  enum Order: String { case name, date }
  enum Level: Int { case low, high }

  let store: UserDefaults

  init() throws { store = try #require(UserDefaults(suiteName: "test/\(UUID())")) }

  struct Counter: View {
    @AppStorage("count") var count = 5
    var body: some View { Button("count \(count)") { $count.wrappedValue += 1 } }
  }

  @Test func appStorageAndDefaultsStayInStep() throws {
    let host = show { Counter().defaultAppStorage(store) }
    #expect(store.object(forKey: "count") == nil)
    try host.tap("count 5")
    #expect(host.texts == ["count 6"] && store.integer(forKey: "count") == 6)
    store.set(20, forKey: "count")
    #expect(host.texts == ["count 20"])
    store.removeObject(forKey: "count")
    #expect(host.texts == ["count 5"])
  }

  @Test func everyTypeComesBackAsItWent() throws {
    func check<V: Equatable>(_ storage: AppStorage<V>, _ value: V) {
      let first = storage.wrappedValue
      storage.wrappedValue = value
      #expect(storage.wrappedValue == value && first != value)
    }
    let link = try #require(URL(string: "https://example.org/a%20b?c=d"))
    check(AppStorage(wrappedValue: true, "bool", store: store), false)
    check(AppStorage(wrappedValue: 0, "int", store: store), Int.max)
    check(AppStorage(wrappedValue: 0.0, "double", store: store), 0.1)
    check(AppStorage(wrappedValue: "", "string", store: store), "é\u{0}<&>😀")
    check(AppStorage(wrappedValue: URL.homeDirectory, "url", store: store), link)
    check(AppStorage(wrappedValue: Data(), "data", store: store), Data([0, 255]))
    check(AppStorage(wrappedValue: Date.distantPast, "date", store: store), Date(timeIntervalSinceReferenceDate: 1.25))
    check(AppStorage(wrappedValue: Order.name, "order", store: store), .date)
    check(AppStorage(wrappedValue: Level.low, "level", store: store), .high)
    check(AppStorage<Int?>("some", store: store), 3)
    check(AppStorage<Int?>("some", store: store), nil)
    check(AppStorage<Order?>("raw", store: store), .date)
    #expect(store.string(forKey: "order") == "date" && store.integer(forKey: "level") == 1)
    store.set("gone", forKey: "order")
    #expect(AppStorage(wrappedValue: Order.name, "order", store: store).wrappedValue == .name)
  }

  @Test func defaultsConvertAndFallBack() {
    store.register(defaults: ["registered": 2])
    store.set(["a": [1, 2]], forKey: "nested")
    store.set("YES", forKey: "word")
    store.set(true, forKey: "flag")
    store.set(2.5, forKey: "number")
    store.set(["x"], forKey: "list")
    #expect(store.integer(forKey: "registered") == 2 && store.bool(forKey: "word"))
    #expect(store.dictionary(forKey: "nested") as? [String: [Int]] == ["a": [1, 2]])
    #expect(store.object(forKey: "flag") as? Bool == true && store.object(forKey: "number") as? Double == 2.5)
    #expect(store.integer(forKey: "number") == 2 && store.string(forKey: "number") == "2.5")
    #expect(store.stringArray(forKey: "list") == ["x"])
    store.set(Order.name, forKey: "list")
    #expect(store.stringArray(forKey: "list") == ["x"])
  }

  @Test func anObservableObjectAnnouncesItsAppStorage() {
    final class Settings: ObservableObject {
      @AppStorage("announced") var value = 0
    }
    let (settings, log) = (Settings(), Log())
    let token = settings.objectWillChange.sink { log.add("\(settings.value)") }
    settings.value = 1
    token.cancel()
    #expect(log.entries == ["0"])
  }

  @Test func eachWindowHasItsOwnSceneStorage() throws {
    struct Page: View {
      @SceneStorage("page") var page = 1
      var body: some View { Button("page \(page)") { page += 1 } }
    }
    let (first, second) = (
      show {
        VStack {
          Page()
          Page().named("twin")
        }
      }, show { Page() }
    )
    try first.tap("twin")
    #expect(first.texts == ["page 2", "page 2"] && second.texts == ["page 1"])
  }

  @Test func theAppsFoldersAreItsOwn() throws {
    let root = URL.documentsDirectory.deletingLastPathComponent()
    #expect(FileManager.default.urls(for: .documentDirectory, in: .userDomainMask) == [URL.documentsDirectory])
    #expect(NSSearchPathForDirectoriesInDomains(.cachesDirectory, .userDomainMask, true) == [URL.cachesDirectory.path])
    let support = try FileManager().url(
      for: .applicationSupportDirectory, in: .userDomainMask, appropriateFor: nil, create: true)
    #expect(support.path == root.path + "/Library/Application Support")
    #expect(try FileManager.default.attributesOfItem(atPath: root.path)[.posixPermissions] as? Int == 0o700)
  }

  @Observable final class Score {
    var value = 0

    func set(_ new: Int, _ manager: UndoManager?) {
      manager?.registerUndo(withTarget: self) { [value] in $0.set(value, manager) }
      value = new
    }
  }

  @Test func theWindowUndoesAndRedoesByKeyboard() throws {
    struct Board: View {
      @State var score = Score()
      @Environment(\.undoManager) var manager

      var body: some View {
        Button("\(score.value)") { for _ in 0..<2 { score.set(score.value + 1, manager) } }.named("add")
      }
    }
    let host = show { Board() }
    for _ in 0..<2 { try host.tap("add") }
    let seen = try ["ctrl+z", "ctrl+z", "ctrl+z", "ctrl+shift+z"].flatMap { key in
      try host.press(key)
      return host.texts
    }
    #expect(seen == ["2", "0", "0", "2"])
  }
}
