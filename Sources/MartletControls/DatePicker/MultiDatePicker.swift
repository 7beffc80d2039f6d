import MartletCore

/// A calendar in which any number of days are chosen.
public struct MultiDatePicker<Label: View>: View {
  private let selection: Binding<Set<DateComponents>>
  private let bounds: Range<Date>?
  private let label: Label
  /// The day that the keyboard is on, whose month is shown.
  @State private var cursor: Date?
  @Environment(\.localCalendar) private var calendar: Calendar
  @Environment(\.graph) private var graph: ViewGraph?

  /// Creates a picker, which perhaps offers only some days.
  public init(selection: Binding<Set<DateComponents>>, in bounds: Range<Date>? = nil, @ViewBuilder label: () -> Label) {
    (self.selection, self.bounds, self.label) = (selection, bounds, label())
  }

  public var body: some View {
    let days: Set<Date> = Set(selection.wrappedValue.compactMap(day))
    let shown: Date = cursor ?? days.min() ?? graph?.clock.now() ?? Date()
    MonthGrid(
      picker: DatePickerStyleConfiguration(
        label: _StylePart(label), selection: Binding(get: { shown }, set: { cursor = $0 }),
        minimumDate: bounds?.lowerBound, maximumDate: bounds.map { $0.upperBound - 1 }, displayedComponents: .date),
      several: MonthGrid.Several(days: days, toggle: toggle)
    )
    .background { label.fixedSize().spokenOnly() }
  }

  private func day(_ components: DateComponents) -> Date? { calendar.date(from: components).map(calendar.startOfDay) }

  private func toggle(_ date: Date) {
    let others: Set<DateComponents> = selection.wrappedValue.filter { day($0) != date }
    let own: DateComponents = calendar.dateComponents([.calendar, .era, .year, .month, .day], from: date)
    (cursor, selection.wrappedValue) = (
      date, others.count < selection.wrappedValue.count ? others : others.union([own])
    )
  }
}

extension MultiDatePicker where Label == Text {
  /// Creates a picker with a title.
  public init(_ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>, in bounds: Range<Date>? = nil) {
    self.init(selection: selection, in: bounds) { Text(titleKey) }
  }

  /// Creates a picker with a title, which offers the days from one on.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeFrom<Date>
  ) {
    self.init(titleKey, selection: selection, in: bounds.lowerBound..<Date.distantFuture)
  }

  /// Creates a picker with a title that is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<Set<DateComponents>>, in bounds: Range<Date>? = nil
  ) {
    self.init(selection: selection, in: bounds) { Text(title) }
  }
}
