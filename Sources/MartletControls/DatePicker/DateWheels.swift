import MartletCore

extension EnvironmentValues {
  /// The calendar, set to the locale and the time zone.
  var localCalendar: Calendar {
    var own: Calendar = calendar
    (own.locale, own.timeZone) = (locale, timeZone)
    return own
  }
}

/// A wheel for one unit of a date. Turning it adds to the date, so that the calendar deals with short months.
private struct UnitWheel: View {
  let picker: DatePickerStyleConfiguration
  let unit: Calendar.Component
  let count: Int
  let index: Int
  var stride: Int = 1
  let label: (Date, Int) -> Text
  @Environment(\.localCalendar) private var calendar: Calendar

  private func date(at place: Int) -> Date {
    guard unit == .hour else {
      return calendar.date(byAdding: unit, value: place - index, to: picker.date) ?? picker.date
    }
    // An hour is set instead, as a day may have 23 or 25 of them.
    var parts: DateComponents = calendar.dateComponents(
      [.era, .year, .month, .day, .hour, .minute, .second], from: picker.date)
    parts.hour = (parts.hour ?? 0) + (place - index) * stride
    return calendar.date(from: parts) ?? picker.date
  }

  var body: some View {
    Wheel(count: count, index: index, choose: { picker.date = date(at: $0) }, row: { label(date(at: $0), $0) })
  }
}

struct DayWheels: View {
  let picker: DatePickerStyleConfiguration
  let showsDay: Bool
  @Environment(\.localCalendar) private var calendar: Calendar
  @Environment(\.locale) private var locale: Locale

  var body: some View {
    let pattern: String = DateFormatter.dateFormat(fromTemplate: "yMd", options: 0, locale: locale) ?? "Mdy"
    HStack(spacing: 4) {
      ForEach(
        ["d", "M", "y"].sorted {
          (pattern.firstIndex(of: $0) ?? pattern.endIndex) < (pattern.firstIndex(of: $1) ?? pattern.endIndex)
        }, id: \Character.self
      ) { letter in
        if letter == "d", showsDay { wheel(.day, in: .month, format: .dateTime.day()).frame(maxWidth: 64) }
        if letter == "M" {
          wheel(
            .month, in: .year,
            format: .dateTime.month(
              picker.displayedComponents.contains(.hourAndMinute) && showsDay ? .abbreviated : .wide))
        }
        if letter == "y", case let year = calendar.component(.year, from: picker.date) {
          UnitWheel(picker: picker, unit: .year, count: max(year, 9999), index: year - 1) { date, _ in
            Text(date, format: .dateTime.year())
          }.frame(minWidth: 64, maxWidth: 96)
        }
      }
    }
  }

  private func wheel(_ unit: Calendar.Component, in larger: Calendar.Component, format: Date.FormatStyle) -> UnitWheel {
    let range: Range<Int> = calendar.range(of: unit, in: larger, for: picker.date) ?? 1..<2
    return UnitWheel(
      picker: picker, unit: unit, count: range.count,
      index: calendar.component(unit, from: picker.date) - range.lowerBound
    ) { date, _ in Text(date, format: format) }
  }
}

struct TimeWheels: View {
  let picker: DatePickerStyleConfiguration
  @Environment(\.localCalendar) private var calendar: Calendar
  @Environment(\.locale) private var locale: Locale

  var body: some View {
    let (hour, hasHalves): (Int, Bool) = (
      calendar.component(.hour, from: picker.date), [.oneToTwelve, .zeroToEleven].contains(locale.hourCycle)
    )
    HStack(spacing: 4) {
      UnitWheel(picker: picker, unit: .hour, count: hasHalves ? 12 : 24, index: hasHalves ? hour % 12 : hour) {
        Text(hasHalves && $1 == 0 ? 12 : $1, format: .number.precision(.integerLength((hasHalves ? 1 : 2)...)))
      }
      UnitWheel(picker: picker, unit: .minute, count: 60, index: calendar.component(.minute, from: picker.date)) {
        Text($1, format: .number.precision(.integerLength(2)))
      }
      if hasHalves {
        UnitWheel(picker: picker, unit: .hour, count: 2, index: hour / 12, stride: 12) {
          Text(verbatim: $1 == 0 ? calendar.amSymbol : calendar.pmSymbol)
        }
      }
    }
    // Clocks are read from left to right in every language.
    .environment(\.layoutDirection, .leftToRight)
  }
}
