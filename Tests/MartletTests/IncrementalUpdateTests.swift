import MartletTesting
import SwiftUI
import Testing

/// One view of a random tree. Each property is observed on its own, so a change updates only a part of the tree.
@Observable @MainActor private final class Part: Identifiable {
  var kind = 0
  var decoration = 0
  var amount: CGFloat = 0
  var words = 1
  var shade = 0
  var children: [Part] = []

  init(depth: Int, _ random: inout SeededGenerator) {
    for property in 0..<5 { change(property, &random) }
    if depth > 0 { children = (0..<Int.random(in: 1...3, using: &random)).map { _ in Part(depth: depth - 1, &random) } }
  }

  var all: [Part] { [self] + children.flatMap(\.all) }

  func change(_ property: Int, _ random: inout SeededGenerator) {
    switch property {
    case 0: kind = Int.random(in: 0..<10, using: &random)
    case 1: decoration = Int.random(in: 0..<18, using: &random)
    case 2: amount = CGFloat(Int.random(in: 0...120, using: &random)) / 4
    case 3: words = Int.random(in: 1...6, using: &random)
    case 4: shade = Int.random(in: 0..<4, using: &random)
    case 5: children.shuffle(using: &random)
    case 6: children.insert(Part(depth: 0, &random), at: Int.random(in: 0...children.count, using: &random))
    default: if children.count > 1 { children.remove(at: Int.random(in: children.indices, using: &random)) }
    }
  }
}

private struct PartView: View {
  let part: Part

  private var color: Color { [.red, .blue, .green, .primary][part.shade] }

  var body: some View {
    let content = PartContent(part: part)
    switch part.decoration {
    case 0: content.padding(part.amount / 3)
    case 1: content.frame(width: part.amount * 4)
    case 2: content.frame(minHeight: part.amount, maxHeight: 90, alignment: .bottom)
    case 3: content.background(color.opacity(0.3), in: .rect(cornerRadius: part.amount))
    case 4: content.overlay(alignment: .topTrailing) { Circle().frame(width: part.amount) }
    case 5: content.offset(x: part.amount, y: -part.amount / 2)
    case 6: content.opacity(part.amount / 30)
    case 7: content.font(.system(size: 8 + part.amount / 2))
    case 8: content.foregroundStyle(color)
    case 9: content.layoutPriority(Double(part.shade))
    case 10: content.alignmentGuide(HorizontalAlignment.center) { [amount = part.amount] _ in amount }
    case 11: content.clipShape(.capsule)
    case 12: content.shadow(color: color, radius: part.amount / 6, y: 2)
    case 13: content.rotationEffect(.degrees(part.amount))
    case 14: content.fixedSize().zIndex(Double(part.shade))
    case 15: content.background(.thinMaterial)
    case 16: content.safeAreaInset(edge: .top) { color.frame(height: part.amount) }
    default: content
    }
  }
}

private struct PartContent: View {
  let part: Part

  var body: some View {
    let children = ForEach(part.children) { PartView(part: $0) }
    if part.children.isEmpty {
      switch part.kind {
      case 0: Spacer(minLength: part.amount)
      case 1: Ellipse().strokeBorder(lineWidth: 3)
      case 2: Image(systemName: part.words > 3 ? "star" : "heart.fill")
      case 3: if part.words > 3 { Divider() }
      case 4: Toggle("On", isOn: .constant(part.words > 3))
      default: Text(Array(repeating: "word", count: part.words).joined(separator: " ")).transition(.scale)
      }
    } else {
      switch part.kind {
      case 0, 1: HStack { children }
      case 2, 3: VStack { children }
      case 4: HStack(alignment: .firstTextBaseline, spacing: part.amount / 4) { children }
      case 5: ZStack { children }
      case 6: children
      case 7: ScrollView { children }
      case 8: GeometryReader { proxy in VStack { children }.frame(width: proxy.size.width * 0.8) }
      default: Group(subviews: children) { subviews in VStack { ForEach(subviews.reversed()) { $0.italic() } } }
      }
    }
  }
}

@MainActor struct IncrementalUpdateTests {
  @Test func aLongStackEndsLikeAFreshMountToo() throws {
    var random = SeededGenerator(state: 1)
    let parts = (0..<40).map { _ in Part(depth: 0, &random) }
    func mount() -> ViewHost {
      show(200, 400) { ScrollView { ForEach(parts) { PartView(part: $0).frame(height: 20) } } }
    }
    let host = mount()
    for step in 0..<40 {
      parts[Int.random(in: 0..<20, using: &random)].change(Int.random(in: 0..<5, using: &random), &random)
      try #require(host.picture.distance(to: mount().picture.pixels) <= 1, "step \(step)")
    }
  }

  private func layout(_ host: ViewHost) -> [String] {
    host.tree.descendants.map {
      "\($0.text ?? "") "
        + [$0.frame.minX, $0.frame.minY, $0.frame.width, $0.frame.height].map { "\(($0 * 100 + 0.123).rounded())" }
        .joined(separator: " ")
    }
  }

  @Test(arguments: 0..<(ProcessInfo.processInfo.environment["SEEDS"].flatMap { UInt64($0) } ?? 24))
  func anySeriesOfChangesEndsLikeAFreshMount(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let root = Part(depth: 3, &random)
    let host = ViewHost(PartView(part: root), size: CGSize(width: 200, height: 160), scale: seed % 4 == 0 ? 2 : 1)
    var rotates = false
    for step in 0..<15 {
      for _ in 0..<Int.random(in: 1...3, using: &random) {
        let (part, property) = (root.all.randomElement(using: &random)!, Int.random(in: 0..<8, using: &random))
        withAnimation(Int.random(in: 0..<4, using: &random) == 0 ? .linear(duration: 0.05) : nil) {
          part.change(property, &random)
        }
        if Bool.random(using: &random) { host.advance(by: 0.02) }
      }
      if step % 5 == 4 { host.size.width = CGFloat(Int.random(in: 120...260, using: &random)) }
      _ = host.picture
      host.finishAnimations()

      let fresh = ViewHost(PartView(part: root), size: host.size, scale: seed % 4 == 0 ? 2 : 1)
      try #require(layout(host) == layout(fresh), "step \(step)")
      // Cairo resamples a rotated blur in fixed point, from the corner of whatever area is repainted.
      rotates = rotates || root.all.contains { $0.decoration == 13 }
      try #require(host.picture.distance(to: fresh.picture.pixels) <= (rotates ? 1 : 0), "step \(step)")
    }
  }
}
