import MartletTesting
import SwiftUI
import Testing

/// Frames that were observed on Apple's SwiftUI by the authors of iamcgn/swiftui-web and mburger89/MetalUI.
/// They were recorded to two decimals at least, hence the tolerance of 0.01.
@MainActor struct RecordedLayoutTests {
  let grey = Color.gray

  @Test func rootCentred() {
    check(window: (200, 100), ["p": [75, 35, 50, 30]]) {
      grey.frame(width: 50, height: 30).probe("p")
    }
  }

  @Test func paddingDefault() {
    check(window: (200, 100), ["p": [16, 16, 168, 68], "all": [0, 0, 200, 100]]) {
      grey.probe("p").padding().probe("all")
    }
  }

  @Test func frameTopLeading() {
    check(window: (200, 200), ["p": [40, 60, 40, 40], "all": [40, 60, 120, 80]]) {
      grey.frame(width: 40, height: 40).probe("p").frame(width: 120, height: 80, alignment: .topLeading).probe("all")
    }
  }

  @Test func frameMinOnly() {
    check(window: (300, 300), origin: "all", ["all": [0, 0, 100, 20]]) {
      grey.frame(width: 40, height: 20).frame(minWidth: 100).probe("all")
    }
  }

  @Test func frameMinInfinity() {
    check(window: (300, 300), origin: "all", ["all": [0, 0, 300, 20]]) {
      grey.frame(width: 40, height: 20).frame(minWidth: 50, maxWidth: .infinity).probe("all")
    }
  }

  @Test func frameIdealFixed() {
    check(window: (300, 300), origin: "all", ["all": [0, 0, 150, 20]]) {
      grey.frame(width: 40, height: 20).frame(idealWidth: 150).fixedSize().probe("all")
    }
  }

  @Test func frameMaxBelowChild() {
    check(window: (300, 300), origin: "all", ["all": [0, 0, 200, 20]]) {
      grey.frame(width: 250, height: 20).frame(maxWidth: 200).probe("all")
    }
  }

  @Test func fixedSizeColours() {
    check(window: (200, 200), ["p": [95, 80, 10, 10], "q": [95, 90, 10, 30]]) {
      VStack(spacing: 0) {
        grey.fixedSize().probe("p")
        grey.fixedSize(horizontal: true, vertical: false).frame(height: 30).probe("q")
      }
    }
  }

  @Test func vstackDefaultGap() {
    check(window: (100, 300), ["p": [25, 96, 50, 50], "q": [25, 154, 50, 50], "all": [25, 96, 50, 108]]) {
      VStack {
        grey.frame(width: 50, height: 50).probe("p")
        grey.frame(width: 50, height: 50).probe("q")
      }.probe("all")
    }
  }

  @Test func stackShare1() {
    check(window: (300, 100), ["p": [0, 0, 125, 100], "q": [125, 0, 50, 100], "r": [175, 0, 125, 100]]) {
      HStack(spacing: 0) {
        grey.probe("p")
        grey.frame(width: 50).probe("q")
        grey.probe("r")
      }
    }
  }

  @Test func stackPriority1() {
    check(window: (300, 100), ["p": [0, 0, 20, 100], "q": [20, 0, 220, 100], "r": [240, 0, 60, 100]]) {
      HStack(spacing: 0) {
        grey.frame(minWidth: 20).probe("p")
        grey.frame(minWidth: 20).layoutPriority(1).probe("q")
        grey.frame(width: 60).probe("r")
      }
    }
  }

  @Test func spacerBetween() {
    check(
      window: (300, 100),
      ["p": [0, 25, 50, 50], "gap": [50, 50, 200, 0], "q": [250, 25, 50, 50], "all": [0, 25, 300, 50]]
    ) {
      HStack {
        grey.frame(width: 50, height: 50).probe("p")
        Spacer().probe("gap")
        grey.frame(width: 50, height: 50).probe("q")
      }.probe("all")
    }
  }

  @Test func vstackEdgeAlignments() {
    check(
      window: (300, 200),
      [
        "p": [50, 78, 100, 20], "q": [50, 102, 50, 20], "left": [50, 78, 100, 44], "r": [150, 78, 100, 20],
        "s": [200, 102, 50, 20], "right": [150, 78, 100, 44],
      ]
    ) {
      HStack(spacing: 0) {
        VStack(alignment: .leading, spacing: 4) {
          grey.frame(width: 100, height: 20).probe("p")
          grey.frame(width: 50, height: 20).probe("q")
        }.probe("left")
        VStack(alignment: .trailing, spacing: 4) {
          grey.frame(width: 100, height: 20).probe("r")
          grey.frame(width: 50, height: 20).probe("s")
        }.probe("right")
      }
    }
  }

  @Test func hstackHugs() {
    check(
      window: (300, 200),
      [
        "p": [50, 80, 30, 30], "q": [86, 80, 40, 30], "line": [50, 80, 76, 30], "r": [50, 110, 200, 10],
        "all": [50, 80, 200, 40],
      ]
    ) {
      VStack(alignment: .leading, spacing: 0) {
        HStack(spacing: 6) {
          grey.frame(width: 30, height: 30).probe("p")
          grey.frame(width: 40, height: 30).probe("q")
        }.probe("line")
        grey.frame(width: 200, height: 10).probe("r")
      }.probe("all")
    }
  }

  @Test func stacksNested() {
    check(
      window: (300, 200),
      [
        "p": [10, 10, 190, 110], "q": [210, 10, 80, 110], "upper": [0, 0, 300, 130], "r": [0, 150, 40, 40],
        "s": [260, 150, 40, 40], "lower": [0, 140, 300, 60],
      ]
    ) {
      VStack(spacing: 10) {
        HStack(spacing: 10) {
          grey.probe("p")
          grey.frame(width: 80).probe("q")
        }.padding(10).probe("upper")
        HStack {
          grey.frame(width: 40, height: 40).probe("r")
          Spacer()
          grey.frame(width: 40, height: 40).probe("s")
        }.frame(height: 60).probe("lower")
      }
    }
  }

  @Test func zstackCorner() {
    check(window: (200, 200), ["p": [50, 50, 100, 100], "q": [120, 120, 30, 30], "all": [50, 50, 100, 100]]) {
      ZStack(alignment: .bottomTrailing) {
        grey.frame(width: 100, height: 100).probe("p")
        grey.frame(width: 30, height: 30).probe("q")
      }.probe("all")
    }
  }

  @Test func zstackFlexible() {
    check(window: (200, 200), ["p": [0, 0, 200, 200], "q": [0, 0, 30, 30]]) {
      ZStack(alignment: .topLeading) {
        grey.probe("p")
        grey.frame(width: 30, height: 30).probe("q")
      }
    }
  }

  @Test func foreachNested() {
    check(
      window: (300, 200),
      [
        "c0_0": [97, 76, 30, 20], "c0_1": [135, 76, 30, 20], "c0_2": [173, 76, 30, 20], "c1_0": [97, 104, 30, 20],
        "c1_1": [135, 104, 30, 20], "c1_2": [173, 104, 30, 20], "line0": [97, 76, 106, 20],
        "line1": [97, 104, 106, 20], "all": [97, 76, 106, 48],
      ]
    ) {
      VStack {
        ForEach(0..<2, id: \.self) { j in
          HStack { ForEach(0..<3, id: \.self) { i in grey.frame(width: 30, height: 20).probe("c\(j)_\(i)") } }.probe(
            "line\(j)")
        }
      }.probe("all")
    }
  }

  @Test func sectionModifiersPerChild() {
    check(
      window: (300, 250),
      [
        "head": [132.75, 63, 34.5, 16], "p": [132.5, 111, 35, 16], "q": [127.5, 150, 45, 16],
        "foot": [130.25, 180, 39.5, 16], "all": [90, 47, 120, 156],
      ]
    ) {
      VStack(spacing: 0) {
        Section {
          grey.frame(width: 35, height: 16).probe("p")
        } header: {
          grey.frame(width: 34.5, height: 16).probe("head")
        }.padding()
        Section {
          grey.frame(width: 45, height: 16).probe("q")
        } footer: {
          grey.frame(width: 39.5, height: 16).probe("foot")
        }.frame(width: 120, height: 30)
      }.probe("all")
    }
  }

  @Test func overlayBackgroundCorners() {
    check(
      window: (300, 200), origin: "all",
      ["p": [0, 0, 100, 60], "under": [80, 40, 20, 20], "over": [0, 0, 10, 10], "all": [0, 0, 100, 60]]
    ) {
      grey.frame(width: 100, height: 60).probe("p").background(
        grey.frame(width: 20, height: 20).probe("under"), alignment: .bottomTrailing
      ).overlay(alignment: .topLeading) { grey.frame(width: 10, height: 10).probe("over") }.probe("all")
    }
  }

  @Test func backgroundLarger() {
    check(
      window: (300, 200), origin: "all", ["p": [0, 0, 40, 20], "under": [-20, -10, 80, 40], "all": [0, 0, 40, 20]]
    ) {
      grey.frame(width: 40, height: 20).probe("p").background { grey.frame(width: 80, height: 40).probe("under") }
        .probe("all")
    }
  }

  @Test func positionInZstack() {
    check(window: (320, 240), origin: "all", ["p": [0, 0, 200, 90], "q": [0, 0, 200, 90], "all": [0, 0, 200, 90]]) {
      ZStack {
        grey
        grey.frame(width: 40, height: 40).position(x: 50, y: 30).probe("p")
        grey.frame(width: 30, height: 30).position(CGPoint(x: 150, y: 60)).probe("q")
      }.frame(width: 200, height: 90).probe("all")
    }
  }

  @Test func positionInHstack() {
    check(
      window: (320, 240), origin: "all",
      ["p": [0, 17, 24, 16], "q": [34, 0, 244, 50], "r": [288, 17, 32, 16], "all": [0, 0, 320, 50]]
    ) {
      HStack(spacing: 10) {
        grey.frame(width: 24, height: 16).probe("p")
        grey.frame(width: 30, height: 30).position(x: 20, y: 20).probe("q")
        grey.frame(width: 32, height: 16).probe("r")
      }.frame(height: 50).probe("all")
    }
  }

  @Test func effectsKeepLayout() {
    check(
      window: (320, 260), origin: "all",
      ["p": [0, 0, 40, 40], "q": [80, 0, 40, 40], "r": [160, 0, 40, 40], "all": [0, 0, 200, 40]]
    ) {
      HStack(spacing: 40) {
        grey.frame(width: 40, height: 40).offset(x: 10, y: 6).probe("p")
        grey.frame(width: 40, height: 40).rotationEffect(.degrees(45)).probe("q")
        grey.frame(width: 40, height: 40).scaleEffect(1.5).probe("r")
      }.probe("all")
    }
  }

  @Test func shapesCirclesInRow() {
    check(
      window: (300, 200), origin: "all",
      [
        "p": [0, 0, 40, 40], "q": [40, 0, 110, 40], "r": [150, 0, 110, 40], "s": [260, 0, 40, 40],
        "all": [0, 0, 300, 40],
      ]
    ) {
      HStack(spacing: 0) {
        Circle().probe("p")
        Ellipse().probe("q")
        Capsule().probe("r")
        Circle().stroke(lineWidth: 2).probe("s")
      }.frame(height: 40).probe("all")
    }
  }

  @Test func shapesCircleInColumn() {
    check(window: (300, 200), origin: "all", ["p": [5, 0, 50, 50], "q": [0, 50, 60, 50], "all": [0, 0, 60, 100]]) {
      VStack(spacing: 0) {
        Circle().probe("p")
        Rectangle().probe("q")
      }.frame(width: 60, height: 100).probe("all")
    }
  }

  @Test func shapesIdeal() {
    check(window: (300, 200), origin: "p", ["p": [0, 0, 10, 10], "q": [14, 0, 10, 10], "r": [28, 0, 10, 10]]) {
      HStack(spacing: 4) {
        Rectangle().fixedSize().probe("p")
        Circle().fixedSize().probe("q")
        Circle().strokeBorder(lineWidth: 2).fixedSize().probe("r")
      }
    }
  }

  @Test func shapesTrimStaysSquare() {
    check(window: (340, 200), origin: "q", ["p": [-58, 0, 40, 40], "q": [0, 0, 60, 40]]) {
      HStack(spacing: 8) {
        Circle().trim(from: 0.25, to: 1).stroke(grey, lineWidth: 4).probe("p").frame(width: 60, height: 40)
        RoundedRectangle(cornerRadius: 12).inset(by: 5).fill(grey).probe("q").frame(width: 60, height: 40)
      }
    }
  }

  @Test func shapesAnyshapeCircle() {
    check(window: (340, 220), origin: "p", ["p": [0, 0, 60, 40], "q": [78, 0, 40, 40]]) {
      HStack(spacing: 8) {
        RoundedRectangle(cornerRadius: 40).frame(width: 60, height: 40).probe("p")
        AnyShape(Circle()).fill(grey).probe("q").frame(width: 60, height: 40)
      }
    }
  }

  @Test func aspectColourFit() {
    check(window: (400, 340), origin: "all", ["p": [0, 25, 100, 50], "all": [0, 0, 100, 100]]) {
      grey.aspectRatio(2, contentMode: .fit).probe("p").frame(width: 100, height: 100).probe("all")
    }
  }

  @Test func aspectFitTall() {
    check(window: (400, 340), origin: "all", ["p": [0, 37.5, 40, 25], "all": [0, 0, 40, 100]]) {
      grey.frame(idealWidth: 64, idealHeight: 40).scaledToFit().probe("p").frame(width: 40, height: 100).probe("all")
    }
  }

  @Test func aspectFill() {
    check(window: (400, 340), origin: "all", ["p": [-28, 0, 96, 60], "all": [0, 0, 40, 60]]) {
      grey.frame(idealWidth: 64, idealHeight: 40).scaledToFill().probe("p").frame(width: 40, height: 60).probe("all")
    }
  }

  @Test func aspectSizeFill() {
    check(window: (400, 340), origin: "all", ["p": [0, -30, 30, 90], "all": [0, 0, 30, 30]]) {
      grey.frame(idealWidth: 64, idealHeight: 40).aspectRatio(CGSize(width: 1, height: 3), contentMode: .fill).probe(
        "p"
      ).frame(width: 30, height: 30).probe("all")
    }
  }

  @Test func aspectInRow() {
    check(
      window: (400, 340), origin: "all",
      [
        "p": [0, 0, 100, 62.5], "q": [108, 0, 48, 30], "r": [182, 0, 64, 40], "s": [272, 0, 31.25, 100],
        "all": [0, 0, 303.25, 100],
      ]
    ) {
      HStack(alignment: .top, spacing: 8) {
        grey.frame(idealWidth: 64, idealHeight: 40).scaledToFit().probe("p").frame(width: 100)
        grey.frame(idealWidth: 64, idealHeight: 40).scaledToFit().probe("q").frame(height: 30)
        grey.frame(width: 64, height: 40).scaledToFit().probe("r").frame(width: 100, height: 40)
        grey.frame(idealWidth: 20, idealHeight: 64).scaledToFit().probe("s")
      }.frame(height: 100).probe("all")
    }
  }

  @Test func lazyvgridAdaptive() {
    check(
      window: (320, 300), origin: "all",
      [
        "c0": [0, 0, 52.5, 24], "c1": [62.5, 0, 52.5, 24], "c2": [125, 0, 52.5, 24], "c3": [187.5, 0, 52.5, 24],
        "c4": [0, 32, 52.5, 24], "all": [0, 0, 240, 56],
      ]
    ) {
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 50), spacing: 10)], alignment: .leading, spacing: 8) {
        ForEach(0..<5, id: \.self) { i in grey.frame(height: 24).probe("c\(i)") }
      }.frame(width: 240).probe("all")
    }
  }

  @Test func lazyhgridFixed() {
    check(
      window: (320, 300), origin: "all",
      [
        "c0": [0, 1, 40, 30], "c1": [0, 39, 40, 30], "c2": [46, 1, 40, 30], "c3": [46, 39, 40, 30],
        "c4": [92, 1, 40, 30], "all": [0, 0, 132, 70],
      ]
    ) {
      LazyHGrid(rows: [GridItem(.fixed(30)), GridItem(.fixed(30))], spacing: 6) {
        ForEach(0..<5, id: \.self) { i in grey.frame(width: 40).probe("c\(i)") }
      }.frame(height: 70).probe("all")
    }
  }

  @Test func lazyvgridLeading() {
    check(
      window: (300, 200), origin: "all",
      ["p": [0, 10, 20, 20], "q": [68, 0, 20, 40], "r": [176, 20, 20, 20], "all": [0, 0, 240, 40]]
    ) {
      LazyVGrid(
        columns: [
          GridItem(.fixed(60), alignment: .leading), GridItem(.fixed(60)),
          GridItem(.fixed(60), alignment: .bottomTrailing),
        ], alignment: .leading, spacing: 4
      ) {
        grey.frame(width: 20, height: 20).probe("p")
        grey.frame(width: 20, height: 40).probe("q")
        grey.frame(width: 20, height: 20).probe("r")
      }.frame(width: 240).probe("all")
    }
  }

  @Test func lazyvgridSections() {
    check(
      window: (300, 300),
      [
        "head1": [30, 0, 240, 24], "c0": [52, 28, 60, 20], "c1": [120, 28, 60, 20], "c2": [188, 28, 60, 20],
        "c3": [52, 52, 60, 20], "c4": [120, 52, 60, 20], "foot1": [30, 76, 240, 16], "head2": [127, 96, 46, 16],
        "c5": [52, 116, 60, 20], "c6": [120, 116, 60, 20], "c7": [188, 116, 60, 20], "c8": [52, 140, 60, 20],
        "inner": [30, 0, 240, 160], "all": [30, 0, 240, 300],
      ]
    ) {
      ScrollView {
        LazyVGrid(columns: [GridItem(.fixed(60)), GridItem(.fixed(60)), GridItem(.fixed(60))], spacing: 4) {
          Section {
            ForEach(0..<5, id: \.self) { i in grey.frame(height: 20).probe("c\(i)") }
          } header: {
            grey.frame(height: 24).probe("head1")
          } footer: {
            grey.frame(height: 16).probe("foot1")
          }
          Section {
            ForEach(5..<9, id: \.self) { i in grey.frame(height: 20).probe("c\(i)") }
          } header: {
            grey.frame(width: 46, height: 16).probe("head2")
          }
        }.probe("inner")
      }.frame(width: 240).probe("all")
    }
  }

  @Test func scrollShortContent() {
    check(
      window: (300, 200),
      [
        "r0": [90, 0, 120, 20], "r1": [90, 20, 120, 20], "r2": [90, 40, 120, 20], "inner": [90, 0, 120, 60],
        "all": [90, 0, 120, 200],
      ]
    ) {
      ScrollView {
        VStack(spacing: 0) { ForEach(0..<3, id: \.self) { i in grey.frame(width: 120, height: 20).probe("r\(i)") } }
          .probe("inner")
      }.probe("all")
    }
  }

  @Test func scrollBothAxes() {
    check(window: (300, 200), ["inner": [0, 0, 500, 400], "all": [0, 0, 300, 200]]) {
      ScrollView([.horizontal, .vertical]) { grey.frame(width: 500, height: 400).probe("inner") }.probe("all")
    }
  }

  @Test func scrollHugsCrossAxis() {
    check(
      window: (300, 200), ["inner": [100, 25, 100, 400], "port": [100, 25, 100, 150], "all": [25, 25, 250, 150]]
    ) {
      ScrollView { grey.frame(width: 100, height: 400).probe("inner") }.probe("port").frame(width: 250, height: 150)
        .probe("all")
    }
  }

  @Test func scrollPadded() {
    check(
      window: (300, 200),
      ["r0": [90, 16, 120, 20], "r19": [90, 396, 120, 20], "inner": [74, 0, 152, 432], "all": [74, 0, 152, 200]]
    ) {
      ScrollView {
        VStack(spacing: 0) { ForEach(0..<20, id: \.self) { i in grey.frame(width: 120, height: 20).probe("r\(i)") } }
          .padding().probe("inner")
      }.probe("all")
    }
  }

  @Test func scroll500Rows() {
    check(window: (300, 200), ["inner": [50, 0, 200, 10000], "all": [50, 0, 200, 200]]) {
      ScrollView {
        VStack(spacing: 0) { ForEach(0..<500, id: \.self) { _ in grey.frame(width: 200, height: 20) } }.probe("inner")
      }.probe("all")
    }
  }

  @Test func safeInsetScroll() {
    check(
      window: (400, 260), origin: "all",
      [
        "r0": [0, 0, 100, 30], "r7": [0, 210, 100, 30], "inner": [0, 0, 100, 240], "bar": [0, 170, 100, 30],
        "all": [0, 0, 100, 200],
      ]
    ) {
      ScrollView {
        VStack(spacing: 0) { ForEach(0..<8, id: \.self) { i in grey.frame(height: 30).probe("r\(i)") } }.probe("inner")
      }.safeAreaInset(edge: .bottom) { grey.frame(height: 30).probe("bar") }.frame(width: 100, height: 200).probe("all")
    }
  }

  @Test func safeInsetIgnored() {
    check(
      window: (400, 260), origin: "all",
      ["inner": [0, 0, 100, 200], "bar": [0, 0, 100, 30], "all": [0, 0, 100, 200]]
    ) {
      VStack(spacing: 0) { grey.probe("inner") }.ignoresSafeArea().safeAreaInset(edge: .top, spacing: 0) {
        grey.frame(height: 30).probe("bar")
      }.frame(width: 100, height: 200).probe("all")
    }
  }

  @Test func iosDivider() {
    check(window: (320, 300), origin: "all", ["all": [0, 0, 320, 0.5]]) {
      VStack(alignment: .leading, spacing: 0) { Divider().probe("all") }
    }
  }

  @Test func iosPaddingDefault() {
    check(window: (320, 300), origin: "all", ["p": [16, 16, 39, 24.5], "all": [0, 0, 71, 56.5]]) {
      grey.frame(width: 39, height: 24.5).probe("p").padding().probe("all")
    }
  }

  @Test func iosLazyScrollFills() {
    check(
      window: (375, 667),
      [
        "r0": [127.5, 0, 120, 40], "r16": [127.5, 640, 120, 40], "port": [0, 0, 375, 666],
        "foot": [132.5, 666, 110, 1],
      ]
    ) {
      VStack(spacing: 0) {
        ScrollView {
          LazyVStack(spacing: 0) {
            ForEach(0..<30, id: \.self) { i in grey.frame(width: 120, height: 40).probe("r\(i)") }
          }
        }.probe("port")
        grey.frame(width: 110, height: 1).probe("foot")
      }
    }
  }

  @Test func stackFixedServedFirst() {
    check(
      proposal: (100, 50), origin: "all",
      ["c0": [0, 0, 40, 20], "c1": [40, 0, 30, 20], "c2": [70, 0, 30, 20], "all": [0, 0, 100, 20]]
    ) {
      HStack(spacing: 0) {
        grey.probe("c0").frame(minWidth: 0, maxWidth: 80).frame(height: 20)
        grey.probe("c1").frame(width: 30, height: 20)
        grey.probe("c2").frame(width: 30, height: 20)
      }.probe("all")
    }
  }

  @Test func stackMinimumsOverflow() {
    check(
      proposal: (60, 50), origin: "all",
      ["c0": [0, 0, 30, 20], "c1": [30, 0, 0, 20], "c2": [30, 0, 45, 20], "all": [0, 0, 75, 20]]
    ) {
      HStack(spacing: 0) {
        grey.probe("c0").frame(minWidth: 30, maxWidth: 40).frame(height: 20)
        grey.probe("c1").frame(minWidth: 0, maxWidth: 100).frame(height: 20)
        grey.probe("c2").frame(width: 45, height: 20)
      }.probe("all")
    }
  }

  @Test func stackPriorityReservesMinimum() {
    check(proposal: (100, 50), origin: "all", ["c0": [0, 0, 70, 20], "c1": [70, 0, 30, 20], "all": [0, 0, 100, 20]]) {
      HStack(spacing: 0) {
        grey.probe("c0").frame(minWidth: 0, maxWidth: 80).frame(height: 20).layoutPriority(1)
        grey.probe("c1").frame(minWidth: 30, maxWidth: 80).frame(height: 20)
      }.probe("all")
    }
  }

  @Test func stackThreePriorities() {
    check(
      proposal: (100, 50), origin: "all",
      ["c0": [0, 0, 0, 20], "c1": [0, 0, 20, 20], "c2": [20, 0, 80, 20], "all": [0, 0, 100, 20]]
    ) {
      HStack(spacing: 0) {
        grey.probe("c0").frame(minWidth: 0, maxWidth: 80).frame(height: 20).layoutPriority(-1)
        grey.probe("c1").frame(minWidth: 0, maxWidth: 80).frame(height: 20)
        grey.probe("c2").frame(minWidth: 0, maxWidth: 80).frame(height: 20).layoutPriority(1)
      }.probe("all")
    }
  }

  @Test func stackHugsContent() {
    check(proposal: (300, 50), origin: "all", ["c0": [0, 0, 20, 20], "c1": [20, 0, 20, 20], "all": [0, 0, 40, 20]]) {
      HStack(spacing: 0) {
        grey.probe("c0").frame(width: 20, height: 20)
        grey.probe("c1").frame(width: 20, height: 20)
      }.probe("all")
    }
  }

  @Test func stackNilCrossSecondPass() {
    check(proposal: (nil, nil), origin: "all", ["c0": [0, 0, 30, 20], "c1": [0, 20, 30, 20], "all": [0, 0, 30, 40]]) {
      VStack(spacing: 0) {
        grey.probe("c0").frame(height: 20)
        grey.probe("c1").frame(width: 30, height: 20)
      }.probe("all")
    }
  }

  @Test func spacerDefaultMinimum() {
    check(proposal: (nil, nil), origin: "all", ["c0": [0, 0, 20, 20], "c1": [28, 0, 20, 20], "all": [0, 0, 48, 20]]) {
      HStack {
        grey.probe("c0").frame(width: 20, height: 20)
        Spacer()
        grey.probe("c1").frame(width: 20, height: 20)
      }.probe("all")
    }
  }

  @Test func spacerNoDefaultGap() {
    check(proposal: (nil, nil), origin: "all", ["c0": [0, 0, 20, 20], "c1": [20, 0, 20, 20], "all": [0, 0, 40, 20]]) {
      HStack {
        grey.probe("c0").frame(width: 20, height: 20)
        Spacer(minLength: 0)
        grey.probe("c1").frame(width: 20, height: 20)
      }.probe("all")
    }
  }

  @Test func spacerPaddingRestoresGap() {
    check(proposal: (nil, nil), origin: "all", ["c0": [0, 0, 20, 20], "c1": [44, 0, 20, 20], "all": [0, 0, 64, 20]]) {
      HStack {
        grey.probe("c0").frame(width: 20, height: 20)
        Spacer(minLength: 0).padding(4)
        grey.probe("c1").frame(width: 20, height: 20)
      }.probe("all")
    }
  }

  @Test func spacerEqualShares() {
    check(proposal: (200, 50), origin: "all", ["c0": [60, 0, 20, 20], "all": [0, 0, 200, 20]]) {
      HStack(spacing: 0) {
        Spacer()
        grey.probe("c0").frame(width: 20, height: 20)
        Spacer()
        Spacer()
      }.probe("all")
    }
  }

  @Test func spacerLosesToGreedyView() {
    check(
      proposal: (200, 50), origin: "all", ["c0": [0, 0, 20, 20], "c1": [28, 0, 172, 20], "all": [0, 0, 200, 20]]
    ) {
      HStack(spacing: 0) {
        grey.probe("c0").frame(width: 20, height: 20)
        Spacer()
        grey.probe("c1").frame(height: 20)
      }.probe("all")
    }
  }

  @Test func spacerInNestedStack() {
    check(proposal: (100, 50), origin: "all", ["c0": [0, 15, 20, 20], "all": [0, 0, 20, 50]]) {
      HStack(spacing: 0) {
        VStack { Spacer() }
        grey.probe("c0").frame(width: 20, height: 20)
      }.probe("all")
    }
  }

  @Test func frameIdealIgnoredWhenProposed() {
    check(proposal: (300, 200), origin: "all", ["c0": [0, 0, 20, 20], "all": [0, 0, 20, 20]]) {
      grey.probe("c0").frame(width: 20, height: 20).frame(idealWidth: 80).probe("all")
    }
  }

  @Test func frameIdealBeatsChild() {
    check(proposal: (nil, nil), origin: "all", ["c0": [-60, 0, 200, 160], "all": [0, 0, 80, 160]]) {
      grey.probe("c0").frame(width: 200, height: 160).frame(idealWidth: 80).probe("all")
    }
  }

  @Test func frameMinDoesNotGrow() {
    check(proposal: (100, 100), origin: "all", ["c0": [10, 0, 20, 20], "all": [0, 0, 40, 20]]) {
      grey.probe("c0").frame(width: 20, height: 20).frame(minWidth: 40).probe("all")
    }
  }

  @Test func frameMinMaxFollowsProposal() {
    check(proposal: (60, 60), origin: "all", ["c0": [20, 0, 20, 20], "all": [0, 0, 60, 20]]) {
      grey.probe("c0").frame(width: 20, height: 20).frame(minWidth: 40, maxWidth: 80).probe("all")
    }
  }

  @Test func frameInfinityNil() {
    check(proposal: (nil, nil), origin: "all", ["c0": [0, 0, 20, 20], "all": [0, 0, 20, 20]]) {
      grey.probe("c0").frame(width: 20, height: 20).frame(maxWidth: .infinity).probe("all")
    }
  }

  @Test func frameMaxNilClamps() {
    check(proposal: (nil, nil), origin: "all", ["c0": [-60, 0, 200, 160], "all": [0, 0, 80, 160]]) {
      grey.probe("c0").frame(width: 200, height: 160).frame(maxWidth: 80).probe("all")
    }
  }

  @Test func aspectFitRigid() {
    check(proposal: (500, 300), origin: "all", ["c0": [0, 0, 168, 95], "all": [0, 0, 168, 95]]) {
      grey.probe("c0").frame(width: 168, height: 95).aspectRatio(16.0 / 9.0, contentMode: .fit).probe("all")
    }
  }

  @Test func zstackReproposesOwnSize() {
    check(proposal: (nil, nil), origin: "all", ["c0": [0, 0, 20, 20], "c1": [0, 0, 20, 20], "all": [0, 0, 20, 20]]) {
      ZStack {
        grey.probe("c0")
        grey.probe("c1").frame(width: 20, height: 20)
      }.probe("all")
    }
  }

  @Test func scrollHugsCrossAxis2() {
    check(proposal: (100, 100), origin: "all", ["c0": [0, 0, 50, 30], "all": [0, 0, 50, 100]]) {
      ScrollView { grey.probe("c0").frame(width: 50, height: 30) }.probe("all")
    }
  }

  @Test func scrollProposesNil() {
    check(proposal: (100, 100), origin: "all", ["c0": [0, 0, 100, 300], "all": [0, 0, 100, 100]]) {
      ScrollView { grey.probe("c0").frame(idealWidth: 50, idealHeight: 300) }.probe("all")
    }
  }

  @Test func scrollTwoAxesCentres() {
    check(proposal: (100, 100), origin: "all", ["c0": [25, 35, 50, 30], "all": [0, 0, 100, 100]]) {
      ScrollView([.horizontal, .vertical]) { grey.probe("c0").frame(width: 50, height: 30) }.probe("all")
    }
  }

  @Test func lazyvstackFillsWidth() {
    check(
      proposal: (200, 200), origin: "all",
      ["c0": [85, 0, 30, 10], "c1": [50, 10, 100, 20], "c2": [75, 30, 50, 10], "all": [0, 0, 200, 40]]
    ) {
      LazyVStack(spacing: 0) {
        grey.probe("c0").frame(width: 30, height: 10)
        grey.probe("c1").frame(width: 100, height: 20)
        grey.probe("c2").frame(width: 50, height: 10)
      }.probe("all")
    }
  }

  @Test func lazygridAdaptive() {
    check(
      proposal: (200, 200), origin: "all",
      [
        "c0": [5.86, 0, 10, 10], "c1": [35.57, 0, 10, 10], "c2": [65.29, 0, 10, 10], "c3": [95, 0, 10, 10],
        "c4": [124.71, 0, 10, 10], "c5": [154.43, 0, 10, 10], "c6": [184.14, 0, 10, 10], "c7": [5.86, 18, 10, 10],
        "all": [0, 0, 200, 28],
      ]
    ) {
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 20, maximum: 50))]) {
        ForEach(0..<8) { i in grey.probe("c\(i)").frame(width: 10, height: 10) }
      }.probe("all")
    }
  }

  @Test func lazygridCappedColumn() {
    check(
      proposal: (200, 200), origin: "all",
      [
        "c0": [33.5, 0, 10, 10], "c1": [100, 0, 10, 10], "c2": [161.5, 0, 10, 10], "c3": [33.5, 18, 10, 10],
        "c4": [100, 18, 10, 10], "c5": [161.5, 18, 10, 10], "all": [0, 0, 200, 28],
      ]
    ) {
      LazyVGrid(columns: [GridItem(.fixed(50)), GridItem(.flexible()), GridItem(.flexible(minimum: 20, maximum: 40))]) {
        ForEach(0..<6) { i in grey.probe("c\(i)").frame(width: 10, height: 10) }
      }.probe("all")
    }
  }

  @Test func lazygridFixedPlusAdaptive() {
    check(
      proposal: (200, 200), origin: "all",
      [
        "c0": [15, 0, 10, 10], "c1": [59, 0, 10, 10], "c2": [99, 0, 10, 10], "c3": [139, 0, 10, 10],
        "c4": [179, 0, 10, 10], "c5": [15, 18, 10, 10], "all": [0, 0, 200, 28],
      ]
    ) {
      LazyVGrid(columns: [GridItem(.fixed(40)), GridItem(.adaptive(minimum: 30))]) {
        ForEach(0..<6) { i in grey.probe("c\(i)").frame(width: 10, height: 10) }
      }.probe("all")
    }
  }

  @Test func paddingDefault2() {
    check(window: (200, 100), ["c0": [16, 16, 168, 68]]) {
      grey.probe("c0").padding()
    }
  }

  @Test func groupModifierPerChild() {
    check(window: (300, 100), ["c0": [5, 25, 50, 50], "c1": [65, 25, 50, 50], "c2": [120, 0, 180, 100]]) {
      HStack(spacing: 0) {
        Group {
          grey.probe("c0")
          grey.probe("c1")
        }.frame(width: 50, height: 50).padding(5)
        grey.probe("c2")
      }
    }
  }

  @Test func priorityWithMinFrames() {
    check(window: (300, 100), ["c0": [0, 0, 20, 100], "c1": [20, 0, 220, 100], "c2": [240, 0, 60, 100]]) {
      HStack(spacing: 0) {
        grey.probe("c0").frame(minWidth: 20)
        grey.probe("c1").frame(minWidth: 20).layoutPriority(1)
        grey.probe("c2").frame(width: 60)
      }
    }
  }
}
