import MartletTesting
import SwiftUI
import Testing

/// Some expected values are from Apple's documentation, and from the tests of swift-foundation.
@MainActor struct FormatTests {
  let t0 = Date(timeIntervalSince1970: 1_738_238_400)
  let height = Measurement(value: 18, unit: UnitLength.meters)

  @Test func valuesAreFormattedForTheEnvironment() {
    @ViewBuilder var all: some View {
      Text(["action", "comedy", "drama"], format: .list(type: .and))
      Text(height, format: .measurement(width: .wide))
      Text(15.99, format: .currency(code: "USD"))
      Text(t0, format: .dateTime.day().month(.wide).year()).environment(\.timeZone, .gmt)
      Text(t0..<t0 + 4980, format: .components(style: .wide))
    }
    #expect(
      texts { all } == ["action, comedy, and drama", "59 feet", "$15.99", "January 30, 2025", "1 hour, 23 minutes"])
    #expect(
      texts(in: "fr_FR") { all }.map { $0.replacing(/\s/, with: " ") }
        == ["action, comedy et drama", "18 mètres", "15,99 $US", "30 janvier 2025", "1 heure et 23 minutes"])
  }

  @Test func theCalendarAndTimeZoneComeFromTheEnvironment() throws {
    let tokyo = try #require(TimeZone(identifier: "Asia/Tokyo"))
    #expect(texts { Text(t0, style: .time).environment(\.timeZone, tokyo) } == ["9:00\u{202F}PM"])
    #expect(
      texts { Text(t0, format: .dateTime.year()).environment(\.calendar, Calendar(identifier: .buddhist)) } == [
        "2568 BE"
      ])
    #expect(
      texts { Text(t0...t0 + 5400).environment(\.timeZone, .gmt) }[0].replacing(/\s/, with: " ") == "12:00 – 1:30 PM")
  }

  @Test func measurements() {
    let warm = Measurement(value: 20, unit: UnitTemperature.celsius)
    #expect(
      texts {
        Text(height, format: .measurement(width: .abbreviated, usage: .asProvided))
        Text(height, format: .measurement(width: .wide, numberFormatStyle: .number.precision(.fractionLength(2))))
        Text(
          Measurement(value: 180, unit: UnitLength.centimeters),
          format: .measurement(
            width: .abbreviated, usage: .personHeight, numberFormatStyle: .number.precision(.fractionLength(0))))
        Text(
          Measurement(value: 5, unit: UnitLength.kilometers), format: .measurement(width: .abbreviated, usage: .road))
        Text(warm, format: .measurement(width: .abbreviated))
        Text(warm, format: .measurement(width: .narrow, hidesScaleName: true))
        Text(Measurement(value: 1, unit: UnitMass.kilograms), format: .measurement(width: .wide, usage: .asProvided))
        Text(Measurement(value: 2, unit: UnitElectricCharge.coulombs), format: .measurement(width: .wide))
      } == ["18 m", "59.06 feet", "5 ft, 11 in", "3.1 mi", "68°F", "68°", "1 kilogram", "2 C"])
  }

  @Test func namesAddressesAndDurations() throws {
    let name = PersonNameComponents(namePrefix: "Dr.", givenName: "Ada", middleName: "M", familyName: "Okafor")
    let url = try #require(URL(string: "https://me:secret@example.com:8080/a?b=c#d"))
    #expect(
      [.short, .medium, .long, .abbreviated].map { name.formatted(.name(style: $0)) } == [
        "Ada", "Ada Okafor", "Dr. Ada M Okafor", "AO",
      ])
    #expect(PersonNameComponents(givenName: "明", familyName: "王").formatted() == "王明")
    #expect(
      [url.formatted(), url.formatted(.url.scheme(.never).query(.always))] == [
        "https://example.com/a", "example.com/a?b=c",
      ])
    #expect(
      texts {
        ForEach([Duration.TimeFormatStyle.Pattern.hourMinute, .hourMinuteSecond, .minuteSecond], id: \.self) {
          Text(Duration.seconds(3695), format: .time(pattern: $0))
        }
      } == ["1:02", "1:01:35", "61:35"])
  }

  private func readings(_ text: Text, at seconds: [Double]) -> [String] {
    let host = ViewHost(text, now: t0)
    return seconds.map {
      host.advance(by: $0 - host.time)
      return host.texts[0]
    }
  }

  @Test func liveTextFollowsTheClock() {
    #expect(
      readings(Text(.currentDate, format: .timer(countingDownIn: t0..<t0 + 300)), at: [0, 60, 270, 300, 999]) == [
        "5:00", "4:00", "0:30", "0:00", "0:00",
      ])
    #expect(
      readings(Text(.currentDate, format: .timer(countingUpIn: t0..<t0 + 3600)), at: [3599, 3600]) == [
        "59:59", "1:00:00",
      ])
    #expect(
      readings(Text(t0 + 674, style: .relative), at: [0, 1, 674, 674 + 3593]) == [
        "11 min, 14 sec", "11 min, 13 sec", "0 sec", "59 min, 53 sec",
      ])
    #expect(readings(Text(t0 + 674, style: .offset), at: [0, 674 + 7200]) == ["-11 minutes", "+2 hours"])
    #expect(readings(Text(t0 + 900, style: .timer), at: [0, 900, 905]) == ["15:00", "0:00", "0:05"])
    #expect(
      readings(Text(timerInterval: t0...t0 + 5400, pauseTime: t0 + 60, showsHours: false), at: [0, 100]) == [
        "90:00", "89:00",
      ])
    #expect(
      readings(Text(.currentDate, format: .stopwatch(startingAt: t0)), at: [3.42, 3600]) == ["00:03.42", "01:00:00.00"])
    #expect(
      readings(Text(.currentDate, format: .offset(to: t0 + 10)), at: [0, 232]) == [
        "−10 seconds", "3 minutes, 42 seconds",
      ])
    #expect(
      readings(Text(.currentDate, format: .reference(to: t0 + 300)), at: [0, 300, 7500]) == [
        "in 5 minutes", "now", "2 hours ago",
      ])
    #expect(
      readings(Text(.durationOffset(to: t0), format: .time(pattern: .minuteSecond)), at: [0, 61]) == ["0:00", "1:01"])
    #expect(
      readings(Text(.dateRange(endingAt: t0 + 90), format: .timeDuration), at: [0, 30, 200]) == [
        "1:30", "1:00", "0:00",
      ])
    #expect(readings(Text("Ends in **\(t0 + 60, style: .timer)**"), at: [1]) == ["Ends in 0:59"])
  }

  @Test func liveTextWakesOnlyWhenItWouldChange() throws {
    #expect(isClose(try #require(ViewHost(Text(t0 - 7210, style: .offset), now: t0).timeUntilWake), 3590))
    #expect(ViewHost(Text(t0, style: .date), now: t0).timeUntilWake == nil)
    let host = ViewHost(Text(timerInterval: t0...t0 + 2), now: t0)
    #expect(isClose(try #require(host.timeUntilWake), 1) && !host.needsFrame)
    host.advance(by: 2)
    #expect(host.timeUntilWake == nil)
  }

  @Test func coveredLiveTextSleepsAndCatchesUp() throws {
    let host = ViewHost(
      NavigationStack { NavigationLink(destination: Text("Inner")) { Text(t0, style: .timer) }.named("go") }, now: t0)
    try host.go("go")
    #expect(host.timeUntilWake == nil)
    host.advance(by: 90.5 - host.time)
    try host.tap("Back")
    #expect(try host.element("go").text == "1:30" && host.timeUntilWake != nil)
  }
}
