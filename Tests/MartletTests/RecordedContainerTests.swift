import MartletTesting
import SwiftUI
import Testing

/// The recorded frames of grids, scroll views and views that choose.
extension RecordedLayoutTests {
  @Test func dividerBothAxes() {
    check(
      window: (200, 200), platform: .macos,
      [
        "p": [50, 0, 100, 20], "across": [0, 20, 200, 1], "q": [79.5, 80.5, 20, 60], "down": [99.5, 21, 1, 179],
        "r": [100.5, 80.5, 20, 60], "line": [79.5, 21, 41, 179], "all": [0, 0, 200, 200],
      ]
    ) {
      VStack(spacing: 0) {
        box(100, 20).probe("p")
        Divider().probe("across")
        HStack(spacing: 0) {
          box(20, 60).probe("q")
          Divider().probe("down")
          box(20, 60).probe("r")
        }.probe("line")
      }.probe("all")
    }
  }

  @Test func shapesTransformedFillFrame() {
    check(window: (340, 200), origin: "p", ["p": [0, 0, 60, 40], "q": [68, 0, 60, 40], "r": [136, 0, 60, 40]]) {
      HStack(spacing: 8) {
        Circle().scale(0.5).fill(grey).probe("p").frame(width: 60, height: 40)
        Circle().offset(x: 10, y: 5).fill(grey).probe("q").frame(width: 60, height: 40)
        Rectangle().rotation(.degrees(30)).fill(grey).probe("r").frame(width: 60, height: 40)
      }
    }
  }

  @Test func fitsSecond() {
    check(window: (320, 300), origin: "all", ["second": [0, 0, 25, 16], "all": [0, 0, 60, 16], "first": []]) {
      ViewThatFits {
        box(101.5, 16).probe("first")
        box(25, 16).probe("second")
      }.frame(width: 60, alignment: .leading).probe("all")
    }
  }

  @Test func fitsNoneTakesLast() {
    check(window: (320, 300), origin: "all", ["second": [0, 0, 25, 16], "all": [0, 0, 10, 16], "first": []]) {
      ViewThatFits {
        box(101.5, 16).probe("first")
        box(25, 16).probe("second")
      }.frame(width: 10, alignment: .leading).probe("all")
    }
  }

  @Test func fitsVerticalSecond() {
    check(window: (320, 300), origin: "all", ["second": [0, 0, 31, 16], "all": [0, 0, 31, 20], "first": []]) {
      ViewThatFits(in: .vertical) {
        box(25, 32).probe("first")
        box(31, 16).probe("second")
      }.frame(height: 20, alignment: .top).probe("all")
    }
  }

  @Test func fitsIgnoresOtherAxis() {
    check(window: (320, 300), origin: "all", ["first": [0, 0, 58, 16], "all": [0, 0, 100, 8], "second": []]) {
      ViewThatFits(in: .horizontal) {
        box(58, 16).probe("first")
        box(25, 16).probe("second")
      }.frame(width: 100, height: 8, alignment: .topLeading).probe("all")
    }
  }

  @Test func gridBottomTrailing() {
    check(
      window: (320, 200), origin: "all",
      [
        "p": [51, 24, 9, 16], "q": [68, 0, 40, 40], "r": [0, 48.151, 60, 20], "s": [98, 52.151, 10, 16],
        "all": [0, 0, 108, 68.151],
      ]
    ) {
      Grid(alignment: .bottomTrailing, verticalSpacing: 8.151) {
        GridRow {
          box(9, 16).probe("p")
          box(40, 40).probe("q")
        }
        GridRow {
          box(60, 20).probe("r")
          box(10, 16).probe("s")
        }
      }.probe("all")
    }
  }

  @Test func gridCentred() {
    check(
      window: (320, 200), origin: "all",
      [
        "p": [25.5, 12, 9, 16], "q": [68, 0, 40, 40], "r": [0, 48.151, 60, 20], "s": [83, 50.151, 10, 16],
        "all": [0, 0, 108, 68.151],
      ]
    ) {
      Grid(alignment: .center, verticalSpacing: 8.151) {
        GridRow {
          box(9, 16).probe("p")
          box(40, 40).probe("q")
        }
        GridRow {
          box(60, 20).probe("r")
          box(10, 16).probe("s")
        }
      }.probe("all")
    }
  }

  @Test func gridSpanAnchorColumn() {
    check(
      window: (320, 240), origin: "span",
      [
        "span": [0, 0, 44.5, 16], "p": [223, 0, 28, 16], "q": [69, 36.151, 9, 16], "r": [86, 24.151, 60, 40],
        "s": [312, 48.151, 8, 16], "rule": [0, 72.302, 320, 4],
      ]
    ) {
      Grid(alignment: .leading, verticalSpacing: 8.151) {
        GridRow {
          box(44.5, 16).gridCellColumns(2).probe("span")
          box(28, 16).probe("p")
        }
        GridRow {
          box(9, 16).gridColumnAlignment(.trailing).probe("q")
          box(60, 40).probe("r")
          box(8, 16).gridCellAnchor(.bottomTrailing).probe("s")
        }
        grey.frame(height: 4).probe("rule")
        GridRow {
          grey.gridCellUnsizedAxes(.horizontal).frame(height: 20).probe("t")
          box(10, 16).probe("u")
        }
      }
    }
  }

  @Test func gridUnsizedCell() {
    check(window: (320, 240), origin: "rule", ["rule": [0, 0, 320, 4], "t": [0, 12, 78, 20], "u": [86, 14, 10, 16]]) {
      Grid(alignment: .leading) {
        GridRow {
          box(44.5, 16).gridCellColumns(2).probe("span")
          box(28, 16).probe("p")
        }
        GridRow {
          box(9, 16).gridColumnAlignment(.trailing).probe("q")
          box(60, 40).probe("r")
          box(8, 16).gridCellAnchor(.bottomTrailing).probe("s")
        }
        grey.frame(height: 4).probe("rule")
        GridRow {
          grey.gridCellUnsizedAxes(.horizontal).frame(height: 20).probe("t")
          box(10, 16).probe("u")
        }
      }
    }
  }

  @Test func lazyPinnedAtRest() {
    check(
      window: (300, 200),
      [
        "head0": [50, 0, 200, 24], "r0": [50, 24, 200, 20], "r7": [50, 164, 200, 20], "foot0": [50, 184, 200, 16],
        "all": [0, 0, 300, 200],
      ]
    ) {
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: [.sectionHeaders, .sectionFooters]) {
          Section {
            ForEach(0..<8, id: \.self) { row in box(200, 20).probe("r\(row)") }
          } header: {
            box(200, 24).probe("head0")
          } footer: {
            box(200, 16).probe("foot0")
          }
          Section {
            ForEach(8..<16, id: \.self) { row in box(200, 20).probe("r\(row)") }
          } header: {
            box(200, 24).probe("head1")
          } footer: {
            box(200, 16).probe("foot1")
          }
          Section {
            ForEach(16..<24, id: \.self) { row in box(200, 20).probe("r\(row)") }
          } header: {
            box(200, 24).probe("head2")
          } footer: {
            box(200, 16).probe("foot2")
          }
        }
      }.probe("all")
    }
  }

  @Test func scrollAnchorBottom() {
    check(
      window: (300, 200),
      [
        "r0": [90, -200, 120, 20], "r10": [90, 0, 120, 20], "r19": [90, 180, 120, 20], "inner": [90, -200, 120, 400],
        "all": [90, 0, 120, 200],
      ]
    ) {
      ScrollView {
        VStack(spacing: 0) { ForEach(0..<20, id: \.self) { row in box(120, 20).probe("r\(row)") } }.probe("inner")
      }.defaultScrollAnchor(.bottom).probe("all")
    }
  }

  @Test func scrollAlignBottom() {
    check(
      window: (600, 200), origin: "all", ["r0": [0, 140, 120, 20], "r2": [0, 180, 120, 20], "all": [0, 0, 120, 200]]
    ) {
      ScrollView { VStack(spacing: 0) { ForEach(0..<3, id: \.self) { row in box(120, 20).probe("r\(row)") } } }
        .defaultScrollAnchor(.bottom, for: .alignment).probe("all")
    }
  }

  @Test func scrollSizeRoleStartsAtTop() {
    check(
      window: (600, 200), origin: "all", ["r0": [0, 0, 120, 20], "r19": [0, 380, 120, 20], "all": [0, 0, 120, 200]]
    ) {
      ScrollView { VStack(spacing: 0) { ForEach(0..<20, id: \.self) { row in box(120, 20).probe("r\(row)") } } }
        .defaultScrollAnchor(.bottom, for: .sizeChanges).probe("all")
    }
  }

  @Test func scrollMarginsAll() {
    check(
      window: (600, 200), origin: "all",
      ["r0": [20, 20, 120, 20], "r19": [20, 400, 120, 20], "all": [0, 0, 160, 200]]
    ) {
      ScrollView { VStack(spacing: 0) { ForEach(0..<20, id: \.self) { row in box(120, 20).probe("r\(row)") } } }
        .contentMargins(20, for: .scrollContent).probe("all")
    }
  }

  @Test func scrollMarginsTop() {
    check(
      window: (600, 200), origin: "all", ["r0": [0, 30, 120, 20], "r2": [0, 70, 120, 20], "all": [0, 0, 120, 200]]
    ) {
      ScrollView { VStack(spacing: 0) { ForEach(0..<3, id: \.self) { row in box(120, 20).probe("r\(row)") } } }
        .contentMargins(.top, 30).probe("all")
    }
  }

  @Test func scrollMarginsIndicators() {
    check(
      window: (600, 200), origin: "all", ["r0": [0, 0, 120, 20], "r19": [0, 380, 120, 20], "all": [0, 0, 120, 200]]
    ) {
      ScrollView { VStack(spacing: 0) { ForEach(0..<20, id: \.self) { row in box(120, 20).probe("r\(row)") } } }
        .contentMargins(20, for: .scrollIndicators).probe("all")
    }
  }

  @Test func rtlGridSpan() {
    check(
      window: (320, 220), origin: "all",
      [
        "p": [110, 0, 40, 30], "q": [40, 0, 60, 30], "r": [0, 0, 30, 30], "s": [45, 40, 100, 30], "t": [0, 40, 30, 30],
        "u": [110, 80, 40, 30], "all": [0, 0, 150, 110],
      ]
    ) {
      Grid(horizontalSpacing: 10, verticalSpacing: 10) {
        GridRow {
          box(40, 30).probe("p")
          box(60, 30).probe("q")
          box(30, 30).probe("r")
        }
        GridRow {
          box(100, 30).gridCellColumns(2).probe("s")
          box(30, 30).probe("t")
        }
        GridRow { box(40, 30).gridColumnAlignment(.trailing).probe("u") }
      }.probe("all").environment(\.layoutDirection, .rightToLeft)
    }
  }

  @Test func iosScrollTopMargin() {
    check(
      window: (375, 667), origin: "all", ["r0": [0, 20, 120, 20], "r19": [0, 400, 120, 20], "all": [0, 0, 120, 150]]
    ) {
      ScrollView { VStack(spacing: 0) { ForEach(0..<20, id: \.self) { row in box(120, 20).probe("r\(row)") } } }
        .contentMargins(.top, 20, for: .scrollContent).frame(height: 150).probe("all")
    }
  }

  @Test func gridRigid() {
    check(
      proposal: (nil, nil), origin: "all",
      [
        "c0": [0, 5, 30, 10], "c1": [48, 0, 20, 20], "c2": [10, 28, 10, 30], "c3": [38, 38, 40, 10],
        "all": [0, 0, 78, 58],
      ]
    ) {
      Grid {
        GridRow {
          grey.probe("c0").frame(width: 30, height: 10)
          grey.probe("c1").frame(width: 20, height: 20)
        }
        GridRow {
          grey.probe("c2").frame(width: 10, height: 30)
          grey.probe("c3").frame(width: 40, height: 10)
        }
      }.probe("all")
    }
  }

  @Test func gridBareChildren() {
    check(
      proposal: (200, 100), origin: "all", ["c0": [85, 0, 30, 10], "c1": [0, 18, 200, 82], "all": [0, 0, 200, 100]]
    ) {
      Grid {
        grey.probe("c0").frame(width: 30, height: 10)
        grey.probe("c1")
      }.probe("all")
    }
  }
}
