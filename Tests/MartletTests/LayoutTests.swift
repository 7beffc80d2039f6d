import MartletTesting
import SwiftUI
import Testing

private enum Marker: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width / 4 }
}

private struct Weight: LayoutValueKey {
  static let defaultValue: CGFloat = 1
}

/// Shares its width by weight.
private struct Weighted: Layout {
  func makeCache(subviews: Subviews) -> CGFloat { subviews.reduce(0) { $0 + $1[Weight.self] } }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout CGFloat) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache total: inout CGFloat) {
    var x = bounds.minX
    for subview in subviews {
      let width = bounds.width * subview[Weight.self] / total
      subview.place(at: CGPoint(x: x, y: bounds.minY), proposal: ProposedViewSize(width: width, height: bounds.height))
      x += width
    }
  }
}

@MainActor struct LayoutTests {
  @Test func aCustomGuideLinesUpViewsInDifferentStacks() {
    let marker = HorizontalAlignment(Marker.self)
    check(origin: "all", ["a": [30, 0, 20, 10], "b": [40, 10, 40, 10], "all": [0, 0, 80, 20]]) {
      VStack(alignment: marker, spacing: 0) {
        HStack(spacing: 0) {
          box(30, 10)
          box(20, 10).alignmentGuide(marker) { $0[.trailing] }.probe("a")
        }
        box(40, 10).probe("b")
      }
      .probe("all")
    }
  }

  @Test func aCustomLayoutFollowsItsSubviewsValues() throws {
    let weight = Box<CGFloat>(3)
    let host = show(400, 10) {
      Weighted {
        Color.red.layoutValue(key: Weight.self, value: weight.value)
        Color.blue.named("second")
      }
    }
    #expect(try host.frame("second") == rect(300, 0, 100, 10))
    weight.value = 1
    #expect(try host.frame("second") == rect(200, 0, 200, 10))
  }

  @Test func aSpacerInAScrollViewFillsTheRow() {
    check(window: (200, 100), ["row": [0, 0, 200, 10]]) {
      ScrollView {
        HStack {
          box(10, 10)
          Spacer()
        }.probe("row")
      }
    }
  }

  @Test func aDividerCrossesItsStack() {
    check(window: (100, 50), ["rule": [49.75, 0, 0.5, 50]]) { HStack { Divider().probe("rule") } }
  }

  @Test func deepStacksDoNotTakeExponentialWork() throws {
    final class Tally: @unchecked Sendable { var count = 0 }
    struct Counting: Shape {
      let tally: Tally
      func path(in rect: CGRect) -> Path { Path(rect) }
      func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        tally.count += 1
        return proposal.replacingUnspecifiedDimensions()
      }
    }
    let tally = Tally()
    var view = AnyView(Counting(tally: tally))
    for depth in 0..<30 {
      let pair = TupleView((view, box(2, 2)))
      view = depth % 2 == 0 ? AnyView(HStack(spacing: 1) { pair }) : AnyView(VStack(spacing: 1) { pair })
    }
    _ = show { [view] in view }
    #expect(tally.count < 5000)
  }

  @Test func aChangeLaysOutOnlyWhatItAffects() {
    final class Tally: @unchecked Sendable { var count = 0 }
    struct Counting: Layout {
      let tally: Tally
      func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        subviews[0].sizeThatFits(proposal)
      }
      func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        tally.count += 1
      }
    }
    let (tally, title) = (Tally(), Box("a"))
    let host = show {
      Counting(tally: tally)({
        HStack {
          Live { Text(title.value) }
          Spacer()
        }
      })
      .alignmentGuide(.top) { _ in 0 }.frame(width: 300)
    }
    let before = tally.count
    title.value = "longer"
    #expect(host.texts == ["longer"])
    #expect(tally.count == before)
  }
}
