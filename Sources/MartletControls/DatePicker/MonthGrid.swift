import MartletCore

/// The days of one month. It is one stop for the focus, where the arrows move the day and Page Up and Down the month.
struct MonthGrid: View {
  /// The starts of the chosen days, where there can be more than one. The picker's date is then only the keyboard's place.
  struct Several {
    let days: Set<Date>
    let toggle: (Date) -> Void
  }

  let picker: DatePickerStyleConfiguration
  var several: Several?
  /// How many months on from the selection it has been turned.
  @State private var turned: Int = 0
  @State private var showsWheels: Bool = false
  @State private var showsFocus: Bool = false
  @Environment(\.localCalendar) private var calendar: Calendar
  @Environment(\.layoutDirection) private var direction: LayoutDirection
  @Environment(\.graph) private var graph: ViewGraph?
  @Environment(\.theme) private var theme: Theme

  private var side: CGFloat { theme.barItemHeight - 2 }

  private func month(_ offset: Int) -> DateInterval {
    calendar.date(byAdding: .month, value: offset, to: picker.date).flatMap {
      calendar.dateInterval(of: .month, for: $0)
    } ?? DateInterval()
  }

  private func allows(_ span: DateInterval) -> Bool {
    span.end > picker.minimumDate ?? .distantPast && span.start <= picker.maximumDate ?? .distantFuture
  }

  var body: some View {
    VStack(spacing: 4) {
      header
      ZStack { if showsWheels { DayWheels(picker: picker, showsDay: false) } else { days } }.frame(
        height: side * 5.7 + 20)
    }
    .frame(minWidth: side * 5, idealWidth: side * 7, maxWidth: side * 9).barTextSize().onChange(of: picker.date) {
      turned = 0
    }
  }

  private var header: some View {
    HStack(spacing: 4) {
      Button(action: { showsWheels.toggle() }) {
        Text(month(turned).start, format: .dateTime.month(.wide).year()).font(.headline).lineLimit(1)
        DisclosureChevron(isExpanded: showsWheels)
      }
      Spacer()
      if !showsWheels {
        turner(.previous, symbol: "chevron.backward", by: -1)
        turner(.next, symbol: "chevron.forward", by: 1)
      }
    }
    .buttonStyle(.plain).labelStyle(.iconOnly).padding(.leading, 8).frame(height: side)
  }

  private func turner(_ word: SystemWord, symbol: String, by steps: Int) -> some View {
    Button(action: { turned += steps }) {
      word.label(systemImage: symbol).fontWeight(.semibold).foregroundStyle(.tint).frame(
        width: side * 0.9, height: side)
    }
    .disabled(!allows(month(turned + steps)))
  }

  private var days: some View {
    let shown: DateInterval = month(turned)
    let lead: Int = (calendar.component(.weekday, from: shown.start) - calendar.firstWeekday + 7) % 7
    let forward: Int = direction == .rightToLeft ? -1 : 1
    return VStack(spacing: 0) {
      HStack(spacing: 0) {
        ForEach(0..<7) {
          Text(verbatim: calendar.veryShortStandaloneWeekdaySymbols[($0 + calendar.firstWeekday - 1) % 7]).frame(
            maxWidth: .infinity)
        }
      }
      .font(.footnote.weight(.semibold)).foregroundStyle(.secondary).frame(height: 20).accessibilityHidden(true)
      ForEach(0..<(lead + Int((shown.duration / 86_400).rounded()) + 6) / 7, id: \.self) { week in
        HStack(spacing: 0) {
          ForEach(0..<7) { column in
            let date: Date =
              calendar.date(byAdding: .day, value: week * 7 + column - lead, to: shown.start) ?? shown.end
            Color.clear.overlay { if date >= shown.start, date < shown.end { day(date) } }
          }
        }
      }
    }
    .interaction { ($0.onFocus, $0.focusesOnClick) = ({ showsFocus = $0 == .keyboard }, true) }
    .onKeys(["Left": -forward, "Right": forward, "Up": -7, "Down": 7].mapValues { days in { move(.day, by: days) } })
    .onKeys(["Page_Up": { move(.month, by: -1) }, "Page_Down": { move(.month, by: 1) }])
    .onKeys(several.map { several in ["space": { several.toggle(calendar.startOfDay(for: picker.date)) }] } ?? [:])
  }

  private func move(_ unit: Calendar.Component, by count: Int) {
    picker.date = calendar.date(byAdding: unit, value: count, to: picker.date) ?? picker.date
  }

  private func day(_ date: Date) -> some View {
    let isCurrent: Bool = calendar.isDate(date, inSameDayAs: picker.date)
    let isChosen: Bool = several?.days.contains(date) ?? isCurrent
    let isToday: Bool = calendar.isDate(date, inSameDayAs: graph?.clock.now() ?? Date())
    return Pressable(isTabStop: false) {
      if let several { return several.toggle(date) }
      // Adding days keeps the time of day.
      move(.day, by: Int((date.timeIntervalSince(calendar.startOfDay(for: picker.date)) / 86_400).rounded()))
    } content: { state in
      Text(calendar.component(.day, from: date), format: .number).font(.title3).fontWeight(
        isChosen ? .semibold : .regular
      ).minimumScaleFactor(0.6)
        .foregroundStyle(
          isChosen ? AnyShapeStyle(Color.white) : isToday ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary)
        )
        .frame(maxWidth: side - 2, maxHeight: side - 2).background(state.highlight, in: .circle).background(
          .tint.opacity(isChosen ? 1 : 0), in: .circle
        )
        .overlay { if isCurrent, showsFocus { FocusRing() } }.modifier(DimsWhenDisabled())
    }
    .semantics(.option, value: isChosen ? "1" : "0").accessibilityLabel(
      Text(date, format: Date.FormatStyle(date: .long))
    ).accessibilityAddTraits(isChosen ? .isSelected : [])
    .disabled(!allows(calendar.dateInterval(of: .day, for: date) ?? DateInterval()))
  }
}
