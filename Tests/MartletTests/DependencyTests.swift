import MartletTesting
import SwiftUI
import Testing

@Observable private final class Person {
  var first = "Ada"
  var last = "Byron"
  var age = 36
  var fullName: String { "\(first) \(last)" }
}

/// Logs each run of its body.
private struct Reader: View {
  let name: String
  let log: Log
  let person: Person
  let property: KeyPath<Person, String>

  var body: some View {
    log.add(name)
    return Text(person[keyPath: property])
  }
}

extension EnvironmentValues {
  @Entry fileprivate var flavour = "plain"
  @Entry fileprivate var topping: String?
}

private struct Shows: View {
  let log: Log
  @Environment private var value: String

  init(_ keyPath: KeyPath<EnvironmentValues, String>, log: Log) { (_value, self.log) = (Environment(keyPath), log) }

  var body: some View {
    log.add(value)
    return Text(value)
  }
}

private struct Sum: PreferenceKey {
  static let defaultValue = 0
  static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
}

@MainActor struct DependencyTests {
  let log = Log()

  @Test func onlyBodiesThatReadAPropertyRunAgain() {
    let person = Person()
    let host = show {
      Reader(name: "first", log: log, person: person, property: \.first)
      Reader(name: "last", log: log, person: person, property: \.last)
      Reader(name: "full", log: log, person: person, property: \.fullName)
    }
    #expect(log.take() == ["first", "last", "full"])
    person.age += 1
    host.update()
    #expect(log.take() == [])
    person.last = "Lovelace"
    #expect(host.texts == ["Ada", "Lovelace", "Ada Lovelace"])
    #expect(log.take().sorted() == ["full", "last"])
  }

  @Test func aChildWhoseValuesAreEqualIsSkipped() {
    let (person, tick) = (Person(), Box(0))
    let host = show {
      Text("\(tick.value)")
      // A new string on the heap each time, with the same characters.
      Reader(
        name: String(repeating: "long name ", count: 3 + tick.value * 0), log: log, person: person, property: \.first)
    }
    _ = log.take()
    tick.value += 1
    #expect(host.texts == ["1", "Ada"])
    #expect(log.take() == [])
  }

  @Test func viewsWithWeakAndExistentialFieldsCompareSafely() {
    struct Odd: View {
      weak var owner: (any AnyObject & Observable)?
      var anything: any CustomStringConvertible
      var body: some View { Text("\(anything.description) \(owner == nil ? "alone" : "owned")") }
    }
    let (person, tick) = (Person(), Box(0))
    let host = show { Odd(owner: tick.value < 2 ? person : nil, anything: [tick.value]) }
    tick.value = 1
    #expect(host.texts == ["[1] owned"])
    tick.value = 2
    #expect(host.texts == ["[2] alone"])
  }

  @Test func aBindingRunsItsReaderButNotItsOwner() throws {
    struct Owner: View {
      let log: Log
      @State private var pair = (count: 0, other: 0)
      var body: some View {
        log.add("owner")
        return Child(count: $pair.count)
      }
    }
    struct Child: View {
      @Binding var count: Int
      var body: some View { Button("\(count)") { count += 1 } }
    }
    let host = show { Owner(log: log) }
    try host.tap("0")
    #expect(host.texts == ["1"])
    #expect(log.take() == ["owner"])
  }

  @Test func anEnvironmentChangeReachesOnlyItsReaders() {
    let flavour = Box("mint")
    let host = show {
      VStack {
        Shows(\.flavour, log: log)
        Shows(\.flavour, log: log).environment(\.flavour, "lemon")
        Shows(\.locale.identifier, log: log)
      }
      .environment(\.flavour, flavour.value)
      Shows(\.flavour, log: log)
    }
    _ = log.take()
    flavour.value = "cocoa"
    #expect(host.texts == ["cocoa", "lemon", "en_US", "plain"])
    #expect(log.take() == ["cocoa"])
    #expect(EnvironmentValues().topping == nil)
  }

  @Test func objectsComeFromTheEnvironment() throws {
    struct Editor: View {
      @Environment(Person.self) private var person
      @Environment(Box<Int>.self) private var missing: Box<Int>?
      var body: some View {
        @Bindable var person = person
        TextField(missing == nil ? "name" : "", text: $person.first)
      }
    }
    let person = Person()
    let host = show { Editor().environment(person) }
    try host.tap("name")
    try host.type("h")
    #expect(person.first == "Adah")
  }

  @Test func aCustomPropertyHoldsStateAndIsUpdated() throws {
    @propertyWrapper struct Doubled: DynamicProperty {
      @State var base = 1
      @Environment(\.flavour) private var flavour
      private(set) var wrappedValue = ""
      mutating func update() { wrappedValue = "\(flavour) \(base * 2)" }
    }
    struct User: View {
      @Doubled var title
      var body: some View { Button(title) { _title.base += 1 } }
    }
    let host = show { User().environment(\.flavour, "mint") }
    try host.tap("mint 2")
    #expect(host.texts == ["mint 4"])
  }

  @Test func preferencesCombineAndFollowChanges() {
    let values = Box([1, 2])
    let host = show {
      VStack { ForEach(values.value, id: \.self) { box(1, 1).preference(key: Sum.self, value: $0) } }
        .transformPreference(Sum.self) { $0 *= 10 }
        .onPreferenceChange(Sum.self) { log.add("\($0)") }
        .overlayPreferenceValue(Sum.self) { Text("sum \($0)").fixedSize() }
    }
    values.value = [2, 1]
    host.update()
    values.value = [2, 5]
    #expect(host.texts == ["sum 70"])
    values.value = []
    host.update()
    #expect(log.take() == ["30", "70", "0"])
  }

  @Test(arguments: [true, false]) func aRowNeverSeesAnArrayThatItsParentHasNot(removalIsAnimated: Bool) {
    let (items, selection) = (Box(["a", "b"]), Box<Int?>(1))
    let host = show { ForEach(items.value.indices, id: \.self) { Text(items.value[$0]).bold(selection.value == $0) } }
    withAnimation(removalIsAnimated ? nil : .default) { selection.value = nil }
    withAnimation(removalIsAnimated ? .default : nil) { _ = items.value.removeLast() }
    #expect(host.texts == ["a"])
  }

  @Test func aWriteFromAnotherThreadArrives() async {
    nonisolated(unsafe) let person = Person()
    let host = show { Text(person.first) }
    await Task.detached { person.first = "Grace" }.value
    await host.finishTasks()
    #expect(host.texts == ["Grace"])
  }

  @Test func anIdleViewAsksForNoFrame() throws {
    let (person, unused) = (Person(), Box(0))
    let host = show {
      NavigationStack { List { NavigationLink(person.first) { Text("page") } }.navigationTitle("Title") }
    }
    try host.go("Ada")
    unused.value += 1
    person.age += 1
    #expect(!host.needsFrame)
    person.first = "Grace"
    #expect(host.needsFrame)
  }
}
