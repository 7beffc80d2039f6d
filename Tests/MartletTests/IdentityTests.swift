import MartletTesting
import SwiftUI
import Testing

private struct Counter: View {
  let name: String
  @State private var count = 0

  var body: some View { Button("\(name) \(count)") { count += 1 }.named(name) }
}

@Observable private final class Model { var title = "title" }

private struct Card<Content: View>: View {
  let content: Content
  var body: some View { content }
}

extension Card where Content == HStack<TupleView<(Text, Spacer, Counter)>> {
  init(title: String) {
    content = HStack {
      Text(title)
      Spacer()
      Counter(name: "inner")
    }
  }
}

extension ContainerValues {
  @Entry fileprivate var rank = 0
}

@MainActor struct IdentityTests {
  @Test func buildersMakeApplesTypes() {
    @ViewBuilder func branches(_ flag: Bool) -> some View {
      if flag { Text("a") } else { Spacer() }
      if flag { EmptyView() }
    }
    #expect(type(of: branches(true)) == TupleView<(_ConditionalContent<Text, Spacer>, EmptyView?)>.self)
    #expect(show { Card(title: "title") }.texts == ["title", "inner 0"])
  }

  @Test func stateOutlivesUpdatesOfItsParent() throws {
    let title = Box("a")
    let host = show {
      Text(title.value)
      Counter(name: "n")
    }
    try host.tap("n")
    title.value = "b"
    #expect(host.texts == ["b", "n 1"])
  }

  @Test func stateResetsWithIdentity() throws {
    let flag = Box(true)
    let host = show {
      if flag.value { Counter(name: "branch") } else { Counter(name: "branch") }
      Counter(name: "id").id(flag.value)
      flag.value ? AnyView(Counter(name: "erased")) : AnyView(Counter(name: "erased").padding())
      AnyView(Counter(name: "kept").opacity(flag.value ? 1 : 0.5))
    }
    for name in ["branch", "id", "erased", "kept"] { try host.tap(name) }
    flag.value = false
    #expect(host.texts == ["branch 0", "id 0", "erased 0", "kept 1"])
  }

  @Test func stateFollowsForEachIdentifiers() throws {
    let names = Box(["a", "b", "c"])
    let host = show { ForEach(names.value, id: \.self) { Counter(name: $0) } }
    try host.tap("a")
    try host.tap("b")
    names.value = ["c", "d", "a"]
    #expect(host.texts == ["c 0", "d 0", "a 1"])
    names.value = ["b"]
    #expect(host.texts == ["b 0"])
  }

  @Test func duplicateIdentifiersAllShow() {
    let names = Box(["a", "a", "b"])
    let host = show { ForEach(names.value, id: \.self) { Text($0) } }
    names.value = ["b", "a", "a", "a"]
    #expect(host.texts == names.value)
  }

  @Test func sourceOrderHoldsThroughInsertions() {
    let (isOn, items) = (Box(true), Box(["x"]))
    let host = show {
      if isOn.value { Text("1") }
      ForEach(items.value, id: \.self) { Text($0) }
      Text("last")
    }
    isOn.value = false
    host.update()
    isOn.value = true
    items.value.append("y")
    #expect(host.texts == ["1", "x", "y", "last"])
  }

  @Test func aBindingToADeletedRowTouchesNoOther() throws {
    struct Item: Identifiable, Equatable {
      let id: String
      var isOn = false
    }
    let items = Box([Item(id: "a"), Item(id: "b")])
    let host = show {
      ForEach(items.binding) { $item in
        Button(item.id) {
          if item.id == "a" { items.value.removeFirst() }
          item.isOn = true
        }
      }
    }
    try host.tap("a")
    #expect(items.value == [Item(id: "b")])
    try host.tap("b")
    #expect(items.value == [Item(id: "b", isOn: true)])
  }

  @Test func aModifierHasStateOfItsOwn() throws {
    struct Tally: ViewModifier {
      @State private var count = 0
      func body(content: Content) -> some View {
        content
        Button("tally \(count)") { count += 1 }
      }
    }
    let title = Box("a")
    let host = show { Text(title.value).modifier(Tally().concat(EmptyModifier())) }
    try host.tap("tally 0")
    title.value = "b"
    #expect(host.texts == ["b", "tally 1"])
  }

  @Test func aContainerRearrangesSubviewsByTheirValues() throws {
    let rank = Box(1)
    let host = show {
      Group(
        subviews: Group {
          Counter(name: "a").containerValue(\.rank, rank.value)
          ForEach(["b", "c"], id: \.self) { Text($0).containerValue(\.rank, 2) }
        }
      ) { subviews in
        Text("\(subviews.count) views")
        ForEach(subviews.sorted { $0.containerValues.rank < $1.containerValues.rank }) { $0 }
      }
    }
    try host.tap("a")
    #expect(host.texts == ["3 views", "a 1", "b", "c"])
    rank.value = 3
    #expect(host.texts == ["3 views", "b", "c", "a 1"])
  }

  @Test func aSubviewTakesTheEnvironmentOfWhereItIsShown() throws {
    let host = show {
      ForEach(
        subviews: Group {
          Text("plain")
          VStack { Text("own") }.font(.system(size: 10))
        }
      ) { $0.font(.system(size: 40)) }
    }
    #expect(try host.frame("plain").height == 48)
    #expect(try host.frame("own").height == 12)
  }

  @Test func aContainerNeverSeesSubviewsThatAreGone() {
    let (count, log) = (Box(3), Log())
    let host = show {
      Group(subviews: Live { ForEach(0..<count.value, id: \.self) { Text("\($0)") } }) { subviews in
        VStack {
          VStack {
            Live {
              let _ = log.add("\(count.value) \(subviews.count)")
              subviews
            }
          }
        }
      }
    }
    count.value = 1
    #expect(host.texts == ["0"])
    #expect(log.take() == ["3 3", "1 1"])
  }

  @Test func sectionsComeApart() {
    let host = show {
      ForEach(
        sections: Group {
          Text("loose")
          ForEach(1..<3) { number in Section("head \(number)") { ForEach(0..<number, id: \.self) { Text("\($0)") } } }
        }
      ) { section in
        section.header
        Text("\(section.content.count) rows")
      }
    }
    #expect(host.texts == ["1 rows", "head 1", "1 rows", "head 2", "2 rows"])
  }

  @Test func aViewMayContainItself() {
    struct Nest: View {
      let depth: Int
      var body: some View {
        if depth == 0 { Text("core") } else { AnyView(Nest(depth: depth - 1).padding(0.1)) }
      }
    }
    #expect(show { List(0..<1) { _ in Nest(depth: 50) } }.texts == ["core"])
  }

  @Test func removedViewsLetGoOfWhatTheyHeld() throws {

    struct Holder: View {
      @State var model: Model
      @State private var text = ""
      var body: some View {
        NavigationStack {
          List {
            TextField("field", text: $text)
            NavigationLink(model.title) { Text(model.title) }
            GeometryReader { _ in Text(model.title) }.onAppear { _ = model }
          }
          .navigationTitle(model.title).toolbar { Button(model.title) {} }
        }
      }
    }
    let source = Box<Model?>(Model())
    weak let model = source.value
    let host = show { if let model = source.value { Holder(model: model) } }
    try host.tap("field")
    withAnimation { source.value = nil }
    host.finishAnimations()
    host.update()
    #expect(model == nil)
  }
}
