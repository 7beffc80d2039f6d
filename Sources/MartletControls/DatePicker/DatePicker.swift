import MartletCore
import MartletSupport

/// The parts of a date that a picker shows.
public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// The day, and the time of day.
  public static let date: Self = Self(rawValue: 1), hourAndMinute: Self = Self(rawValue: 2)
}

/// A control that picks a day, a time, or both, in the environment's calendar and time zone.
public struct DatePicker<Label: View>: View {
  /// The parts of a date that it shows.
  public typealias Components = DatePickerComponents

  private let configuration: DatePickerStyleConfiguration
  @Environment(\.datePickerStyles) private var styles: StyleStack<DatePickerStyleConfiguration>

  private init(
    _ selection: Binding<Date>, from first: Date?, through last: Date?, _ components: Components, _ label: Label
  ) {
    configuration = DatePickerStyleConfiguration(
      label: _StylePart(label), selection: selection, minimumDate: first, maximumDate: last,
      displayedComponents: components)
  }

  /// Creates a picker for any date.
  public init(
    selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.init(selection, from: nil, through: nil, displayedComponents, label())
  }

  /// Creates a picker for dates in a range.
  public init(
    selection: Binding<Date>, in range: ClosedRange<Date>, displayedComponents: Components = [.hourAndMinute, .date],
    @ViewBuilder label: () -> Label
  ) {
    self.init(selection, from: range.lowerBound, through: range.upperBound, displayedComponents, label())
  }

  /// Creates a picker for dates from one on.
  public init(
    selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.init(selection, from: range.lowerBound, through: nil, displayedComponents, label())
  }

  /// Creates a picker for dates up to one.
  public init(
    selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.init(selection, from: nil, through: range.upperBound, displayedComponents, label())
  }

  public var body: some View {
    HStack { styles.body(for: configuration) ?? AnyView(StandardDatePicker(configuration: configuration)) }
  }
}

extension DatePicker where Label == Text {
  /// Creates a picker with a title, for any date.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, through: nil, displayedComponents, Text(titleKey))
  }

  /// Creates a picker with a title, for any date. The title is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, through: nil, displayedComponents, Text(title))
  }

  /// Creates a picker with a title, for any date.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, selection: Binding<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, through: nil, displayedComponents, Text(titleResource))
  }

  /// Creates a picker with a title, for dates in a range.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: ClosedRange<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, through: range.upperBound, displayedComponents, Text(titleKey))
  }

  /// Creates a picker with a title, for dates in a range. The title is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: ClosedRange<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, through: range.upperBound, displayedComponents, Text(title))
  }

  /// Creates a picker with a title, for dates in a range.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, selection: Binding<Date>, in range: ClosedRange<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, through: range.upperBound, displayedComponents, Text(titleResource))
  }

  /// Creates a picker with a title, for dates from one on.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, through: nil, displayedComponents, Text(titleKey))
  }

  /// Creates a picker with a title, for dates from one on. The title is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, through: nil, displayedComponents, Text(title))
  }

  /// Creates a picker with a title, for dates from one on.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: range.lowerBound, through: nil, displayedComponents, Text(titleResource))
  }

  /// Creates a picker with a title, for dates up to one.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, through: range.upperBound, displayedComponents, Text(titleKey))
  }

  /// Creates a picker with a title, for dates up to one. The title is shown as it is.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, through: range.upperBound, displayedComponents, Text(title))
  }

  /// Creates a picker with a title, for dates up to one.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection, from: nil, through: range.upperBound, displayedComponents, Text(titleResource))
  }

}

/// What a date picker's body is made from.
public struct DatePickerStyleConfiguration {
  /// What it is for.
  public let label: _StylePart
  /// The date that is picked.
  @Binding public var selection: Date
  /// The limits, if it has any.
  public var minimumDate: Date?, maximumDate: Date?
  /// The parts of the date to show.
  public var displayedComponents: DatePickerComponents

  /// The selection, kept within the limits.
  var date: Date {
    get { limited(selection) }
    nonmutating set { if limited(newValue) != selection { selection = limited(newValue) } }
  }

  private func limited(_ date: Date) -> Date {
    max(minimumDate ?? .distantPast, min(date, maximumDate ?? .distantFuture))
  }
}

/// Sets how date pickers look.
@MainActor @preconcurrency public protocol DatePickerStyle {
  /// The type of a date picker's body.
  associatedtype Body: View
  /// What a date picker's body is made from.
  typealias Configuration = DatePickerStyleConfiguration
  /// Makes a date picker's body.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// The standard look of a date picker.
public struct AutomaticDatePickerStyle: DatePickerStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { StandardDatePicker(configuration: configuration) }
}

extension DatePickerStyle where Self == AutomaticDatePickerStyle {
  /// The standard look.
  public static var automatic: Self { Self() }
}

extension EnvironmentValues {
  @Entry var datePickerStyles: StyleStack<DatePickerStyleConfiguration> = StyleStack()
}

extension View {
  /// Sets how the date pickers in this view look.
  public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
    transformEnvironment(\.datePickerStyles) { $0.push(style) { $0.makeBody(configuration: $1) } }
  }
}

/// Buttons that open a calendar and wheels.
public struct CompactDatePickerStyle: DatePickerStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { StandardDatePicker(configuration: configuration) }
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
  /// Buttons that open a calendar and wheels.
  public static var compact: Self { Self() }
}

/// A calendar of one month.
public struct GraphicalDatePickerStyle: DatePickerStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { GraphicalDatePicker(picker: configuration) }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
  /// A calendar of one month.
  public static var graphical: Self { Self() }
}

/// A wheel for each part.
public struct WheelDatePickerStyle: DatePickerStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { WheelDatePicker(picker: configuration) }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
  /// A wheel for each part.
  public static var wheel: Self { Self() }
}

private struct StandardDatePicker: View {
  let configuration: DatePickerStyleConfiguration
  @Environment(\.controlContext) private var context: ControlContext

  var body: some View {
    LabeledControl(label: configuration.label) {
      AdaptiveRow(spacing: 5) {
        if configuration.displayedComponents.contains(.date) {
          Pill(text: Text(configuration.date, format: Date.FormatStyle(date: .abbreviated))) {
            MonthGrid(picker: configuration).padding(12)
          }
        }
        if configuration.displayedComponents.contains(.hourAndMinute) { TimePill(picker: configuration) }
      }
      .padding(.vertical, context == .list ? -7 : 0)
    }
  }
}

private struct TimePill: View {
  let picker: DatePickerStyleConfiguration

  var body: some View {
    Pill(text: Text(picker.date, format: Date.FormatStyle(time: .shortened))) {
      TimeWheels(picker: picker).frame(width: 190).padding(12)
    }
  }
}

private struct Pill<Content: View>: View {
  let text: Text
  @ViewBuilder let content: () -> Content
  @State private var isOpen: Bool = false
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    Pressable(action: { isOpen = true }) { state in
      text.foregroundStyle(isOpen ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary)).lineLimit(1)
        .minimumScaleFactor(0.5).padding(theme.buttonPadding)
        .background(state.highlight, in: .capsule).background(Theme.Palette.fill, in: .capsule).modifier(
          DimsWhenDisabled())
    }
    .semantics(.button).popover(isPresented: $isOpen, content: content)
  }
}

private struct GraphicalDatePicker: View {
  let picker: DatePickerStyleConfiguration

  var body: some View {
    VStack(alignment: .trailing) {
      if picker.displayedComponents.contains(.date) { MonthGrid(picker: picker) }
      if picker.displayedComponents.contains(.hourAndMinute) { TimePill(picker: picker) }
    }
    .background { picker.label.fixedSize().spokenOnly() }
  }
}

private struct WheelDatePicker: View {
  let picker: DatePickerStyleConfiguration
  @Environment(\.hidesLabels) private var hidesLabels: Bool

  var body: some View {
    VStack(alignment: .leading) {
      if !hidesLabels { picker.label }
      HStack(spacing: 4) {
        if picker.displayedComponents.contains(.date) { DayWheels(picker: picker, showsDay: true) }
        if picker.displayedComponents.contains(.hourAndMinute) { TimeWheels(picker: picker) }
      }
    }
    .background { if hidesLabels { picker.label.fixedSize().spokenOnly() } }
  }
}
