import Charts
import MartletTesting
import SwiftUI
import Testing

@MainActor struct ChartTests {
  struct Sale: Identifiable {
    let day: String
    var shop = "North"
    let count: Double
    var id: String { day + shop }
  }

  let sales = [Sale(day: "Mon", count: 10), Sale(day: "Tue", count: 40), Sale(day: "Mon", shop: "South", count: 20)]

  /// The plot is the whole window, of 200 by 100.
  private func plot(@ViewBuilder _ chart: @escaping () -> some View) -> ViewHost {
    show(200, 100) { chart().chartXAxis(.hidden).chartYAxis(.hidden).chartLegend(.hidden) }
  }

  private func bars(_ stacking: MarkStackingMethod = .standard, isGrouped: Bool = false) -> some View {
    Chart(sales) {
      BarMark(x: .value("Day", $0.day), y: .value("Sold", $0.count), stacking: stacking)
        .foregroundStyle(by: .value("Shop", $0.shop)).position(by: .value("Shop", isGrouped ? $0.shop : ""))
    }
  }

  @Test func barsFollowTheirScales() throws {
    let host = plot {
      Chart(sales) {
        BarMark(x: .value("Day", $0.day), y: .value("Sold", $0.count)).foregroundStyle(by: .value("Shop", $0.shop))
      }
    }
    #expect(try host.frame("Mon, North") == rect(15, 75, 70, 25) && host.frame("Mon, South") == rect(15, 25, 70, 50))
    #expect(try host.frame("Tue, North") == rect(115, 0, 70, 100) && host.element("Mon, South").value == "20")
    #expect(host.picture[50, 90] == host.picture[150, 50] && host.picture[50, 90] != host.picture[50, 50])
  }

  @Test func barsAreNormalizedOrGrouped() throws {
    func heights(_ host: ViewHost) -> [CGFloat] {
      host.tree.descendants.filter { $0.value != nil }.map { $0.frame.height.rounded() }
    }
    #expect(heights(plot { bars(.normalized) }).sorted() == [33, 67, 100])
    let grouped = plot { bars(isGrouped: true) }
    #expect(
      try grouped.frame("Mon, North").maxX < grouped.frame("Mon, South").minX && grouped.frame("Mon, South").maxY == 100
    )
  }

  @Test func levelAndNegativeBars() throws {
    let host = plot {
      Chart {
        BarMark(x: .value("Gain", 30), y: .value("Name", "up"), height: .fixed(10))
        BarMark(x: .value("Gain", -10), y: .value("Name", "down"), height: .ratio(1))
      }
    }
    #expect(try host.frame("up") == rect(50, 20, 150, 10) && host.frame("down") == rect(0, 50, 50, 50))
  }

  @Test(arguments: [(InterpolationMethod.linear, 50), (.stepStart, 0), (.stepEnd, 99)])
  func aLineJoinsItsPoints(method: InterpolationMethod, y: Int) {
    let host = plot {
      Chart([0, 1], id: \.self) {
        LineMark(x: .value("x", $0), y: .value("y", $0)).interpolationMethod(method).foregroundStyle(.black)
      }
    }
    #expect(host.picture[100, y] < 0x808080 && host.picture[100, 25] == 0xFFFFFF)
  }

  @Test func aMonotoneAreaNeverOvershoots() {
    let host = plot {
      Chart(Array([0, 5, 5, 0].enumerated()), id: \.offset) {
        AreaMark(x: .value("x", $0.offset), y: .value("y", $0.element)).interpolationMethod(.monotone)
      }
      .chartYScale(domain: 0...10)
    }
    #expect(host.picture[100, 48] == 0xFFFFFF && host.picture[100, 52] != 0xFFFFFF)
  }

  @Test func sectorsShareTheCircleAndAreSelected() throws {
    let total = Box(Double?.none)
    let host = plot {
      Chart {
        SectorMark(angle: .value("a", 1), innerRadius: .ratio(0.5)).foregroundStyle(Color.pureRed)
        SectorMark(angle: .value("b", 3), innerRadius: .ratio(0.5)).foregroundStyle(Color.pureBlue).accessibilityLabel(
          "b")
      }
      .chartAngleSelection(value: total.binding)
    }
    #expect([host.picture[127, 23], host.picture[73, 23], host.picture[100, 50]] == [0xFF0000, 0x0000FF, 0xFFFFFF])
    host.pointerDown(at: CGPoint(x: 100, y: 90))
    #expect(isClose(try #require(total.value), 2))
  }

  @Test func axesMarkRoundNumbersAndDates() {
    let (log, start) = (Log(), Date(timeIntervalSinceReferenceDate: 43_200))
    func label(_ text: String) -> AxisValueLabel {
      if !log.entries.contains(text) { log.add(text) }
      return AxisValueLabel(text)
    }
    _ = show {
      Chart(0..<3, id: \.self) {
        BarMark(x: .value("Day", start + Double($0) * 86_400, unit: .day), y: .value("y", $0 * 85))
      }
      .chartXAxis { AxisMarks { label("\($0.index + 1) of \($0.count)") } }.chartYAxis {
        AxisMarks { label("\($0.as(Int.self) ?? -1)") }
      }
    }
    #expect(log.take() == ["1 of 3", "2 of 3", "3 of 3", "0", "50", "100", "150", "200"])
  }

  @Test func aLegendAnnotationsAndSelectionFollowTheData() throws {
    let day = Box(String?.none)
    let host = show {
      Chart(sales) { sale in
        PointMark(x: .value("Day", sale.day), y: .value("Sold", sale.count)).foregroundStyle(
          by: .value("Shop", sale.shop)
        )
        .annotation { if sale.day == day.value { Text("chosen \(sale.id)") } }
      }
      .chartXSelection(value: day.binding)
    }
    try host.hover(over: "Tue, North")
    #expect(try day.value == "Tue" && host.frame("chosen TueNorth").maxY < host.frame("Tue, North").minY)
    #expect(
      try host.frame("North").maxX < host.frame("South").minX
        && host.frame("South").minY > host.frame("Mon, North").maxY)
  }

  @Test func marksAnimate() throws {
    let height = Box(2.0)
    let host = plot { Chart { BarMark(x: .value("x", "a"), y: .value("y", height.value)) }.chartYScale(domain: 0...10) }
    withAnimation(.linear(duration: 1)) { height.value = 8 }
    host.advance(by: 0.5)
    #expect(try isClose(host.frame("a").height, 50, within: 1))
  }

  @Test(arguments: 0..<12 as Range<UInt64>) func anyNumbersDraw(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    let odd: [Double] = [0, 1, -1, 1e-300, 1e300, -1e308, 1e308, .nan, .infinity, 5]
    let data = (0..<Int(seed % 4)).map { _ in
      (odd.randomElement(using: &random) ?? 0, odd.randomElement(using: &random) ?? 0)
    }
    let host = show(CGFloat(seed % 3) * 60 + 1, 100) {
      Chart(data.indices, id: \.self) {
        let (x, y) = (PlottableValue.value("x", data[$0].0), PlottableValue.value("y", data[$0].1))
        BarMark(x: x, y: y).foregroundStyle(by: x)
        AreaMark(x: x, y: y).interpolationMethod(.monotone)
        PointMark(x: x, y: y).symbolSize(by: y)
        SectorMark(angle: y, angularInset: 2).cornerRadius(3)
      }
      .chartYScale(type: seed.isMultiple(of: 2) ? .log : .linear)
    }
    #expect(host.picture.pixels.count == (Int(seed % 3) * 60 + 1) * 100)
    #expect(host.tree.descendants.allSatisfy { $0.frame.minX.isFinite && $0.frame.height.isFinite })
  }
}
