import SwiftUI

struct LiveDatesPage: View {
  @State private var start: Date = .now

  var body: some View {
    let end: Date = start + 3600
    Page {
      Specimen("Date styles") {
        Row(".date") { Text(end, style: .date) }
        Row(".time") { Text(end, style: .time) }
        Row(".relative") { Text(end, style: .relative) }
        Row(".offset") { Text(end, style: .offset) }
        Row(".timer") { Text(end, style: .timer) }
        Row("range") { Text(start...end) }
      }
      Specimen("Timers") {
        Row("timerInterval") { Text(timerInterval: start...start + 300) }
        Row(".stopwatch") { Text(.currentDate, format: .stopwatch(startingAt: start)) }
        Row(".offset(to:)") { Text(.currentDate, format: .offset(to: start - 222)) }
        Row(".reference(to:)") { Text(.currentDate, format: .reference(to: start + 330)) }
        Button("Start Again") { start = .now }
      }
    }
    .monospacedDigit()
  }
}

#Preview("Live Dates") { LiveDatesPage() }
