import SwiftUI

struct IndicatorsPage: View {
  @State private var knots: Double = 17

  var body: some View {
    Page {
      Specimen("Gauges") {
        gauge
        gauge.gaugeStyle(.accessoryLinear).tint(Gradient(colors: [.green, .yellow, .red]))
        gauge.gaugeStyle(.accessoryLinearCapacity).tint(.orange)
        HStack(spacing: 20) {
          gauge.gaugeStyle(.accessoryCircular).tint(.pink)
          gauge.gaugeStyle(.accessoryCircularCapacity).tint(.green)
          ControlGroup {
            Button("Slower", systemImage: "tortoise") { knots = max(0, knots - 2) }.help("Two knots slower")
            Button("Faster", systemImage: "hare") { knots = min(30, knots + 2) }.help("Two knots faster")
          }
        }
      }
      Specimen("Progress") {
        ProgressView("Boarding", value: knots, total: 30)
        ProgressView().frame(maxWidth: .infinity)
      }
      Specimen("Sharing") { ShareLink(item: "We are doing \(Int(knots)) knots.") }
    }
  }

  private var gauge: some View {
    Gauge(value: knots, in: 0...30) {
      Text("Speed")
    } currentValueLabel: {
      Text(knots, format: .number)
    } minimumValueLabel: {
      Text("0")
    } maximumValueLabel: {
      Text("30")
    }
  }
}

#Preview("Indicators") { IndicatorsPage() }
