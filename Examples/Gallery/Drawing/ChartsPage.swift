import Charts
import SwiftUI

struct ChartsPage: View {
  private struct Rainfall: Identifiable {
    let town: String
    let month: Date
    let millimetres: Double

    var id: String { "\(town) \(month)" }
  }

  private static let rain: [Rainfall] = [
    ("Coast", [120, 95, 88, 60, 52, 41]), ("Valley", [58, 49, 61, 70, 84, 92]), ("Plateau", [22, 18, 30, 44, 39, 25]),
  ].flatMap { (town: String, amounts: [Double]) in
    amounts.enumerated().map { month, amount in
      Rainfall(
        town: town, month: Date(timeIntervalSince1970: 1_799_971_200 + Double(month) * 2_629_800), millimetres: amount)
    }
  }

  private static let fruit: [(name: String, crates: Int)] = [
    ("Apples", 48), ("Pears", 31), ("Plums", 22), ("Figs", 12),
  ]

  @State private var isStacked: Bool = true
  @State private var chosen: String?

  var body: some View {
    Page {
      Specimen("Bars") {
        bars.frame(height: 190)
        Toggle("Stacked", isOn: $isStacked.animation())
      }
      Specimen("Lines and areas") { lines.frame(height: 190) }
      Specimen("Selection and annotations") { ranking.frame(height: 150) }
      Specimen("Sectors") { ring.frame(height: 170) }
      Specimen("Rectangles") { heat.frame(height: 130) }
    }
  }

  private var bars: some View {
    Chart(Self.rain) { rain in
      BarMark(x: .value("Month", rain.month, unit: .month), y: .value("Rain", rain.millimetres))
        .foregroundStyle(by: .value("Town", rain.town)).position(by: .value("Town", isStacked ? "" : rain.town))
    }
    .chartXAxis {
      AxisMarks(values: .stride(by: .month)) { _ in
        AxisGridLine()
        AxisValueLabel(format: .dateTime.month(), centered: true)
      }
    }
    .chartYAxisLabel("mm")
  }

  private var lines: some View {
    Chart {
      ForEach(Self.rain.filter { $0.town == "Coast" }) {
        AreaMark(x: .value("Month", $0.month), y: .value("Rain", $0.millimetres)).interpolationMethod(.monotone)
          .foregroundStyle(.linearGradient(colors: [.blue.opacity(0.25), .clear], startPoint: .top, endPoint: .bottom))
      }
      ForEach(Self.rain) {
        LineMark(x: .value("Month", $0.month), y: .value("Rain", $0.millimetres)).interpolationMethod(.monotone)
          .foregroundStyle(by: .value("Town", $0.town)).symbol(by: .value("Town", $0.town))
      }
    }
  }

  private var ranking: some View {
    Chart {
      ForEach(Self.fruit, id: \.name) { fruit in
        BarMark(x: .value("Crates", fruit.crates), y: .value("Fruit", fruit.name)).opacity(
          [nil, fruit.name].contains(chosen) ? 1 : 0.4
        )
        .annotation(position: .trailing) {
          Text(fruit.crates, format: .number).font(.caption).foregroundStyle(.secondary)
        }
      }
      RuleMark(x: .value("Goal", 40)).foregroundStyle(.orange).lineStyle(StrokeStyle(lineWidth: 2, dash: [4, 3]))
    }
    .chartXScale(domain: 0...55).chartYSelection(value: $chosen)
  }

  private var ring: some View {
    Chart(Self.fruit, id: \.name) {
      SectorMark(angle: .value("Crates", $0.crates), innerRadius: .ratio(0.6), angularInset: 1.5).cornerRadius(4)
        .foregroundStyle(by: .value("Fruit", $0.name))
    }
    .chartLegend(position: .trailing)
  }

  private var heat: some View {
    Chart(Self.rain) {
      RectangleMark(
        x: .value("Month", $0.month.formatted(.dateTime.month())), y: .value("Town", $0.town), width: .inset(1),
        height: .inset(1)
      )
      .cornerRadius(4).foregroundStyle(by: .value("Rain", $0.millimetres))
    }
  }
}

#Preview("Charts") { ChartsPage() }
