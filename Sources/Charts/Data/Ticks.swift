/// The values that an axis marks.
public struct AxisMarkValues: Sendable {
  enum Rule {
    case automatic(count: Int?)
    case numbers(step: Double)
    case dates(Calendar.Component, count: Int, Calendar?)
    case listed([_Datum])
  }

  let rule: Rule

  /// A few round ones, or every category.
  public static var automatic: Self { automatic() }
  /// About so many round ones.
  public static func automatic(desiredCount: Int? = nil) -> Self { Self(rule: .automatic(count: desiredCount)) }
  /// The multiples of a number.
  public static func stride(by stepSize: some BinaryFloatingPoint) -> Self {
    Self(rule: .numbers(step: Double(stepSize)))
  }
  /// The starts of every so many days, months or other units.
  public static func stride(by component: Calendar.Component, count: Int = 1, calendar: Calendar? = nil) -> Self {
    Self(rule: .dates(component, count: count, calendar))
  }
}

/// The values of an axis, and how they are written.
struct Ticks {
  /// More could not be told apart.
  private static let limit: Int = 500
  private static let dateSteps: [(unit: Calendar.Component, counts: [Int], seconds: Double)] = [
    (.second, [1, 5, 15, 30], 1), (.minute, [1, 5, 15, 30], 60), (.hour, [1, 3, 6, 12], 3600), (.day, [1, 2], 86_400),
    (.weekOfYear, [1, 2], 604_800), (.month, [1, 2, 3, 6], 2_629_800),
    (.year, [1, 2, 5, 10, 20, 50, 100, 1000], 31_557_600),
  ]

  private(set) var values: [_Datum] = []
  private var unit: Calendar.Component?

  init(_ rule: AxisMarkValues.Rule, on scale: Scale, calendar: Calendar) {
    let (low, high): (Double, Double) = scale.bounds
    switch rule {
    case .listed(let all): values = all
    case _ where !scale.categories.isEmpty || scale.isEmpty: values = scale.categories.map(_Datum.category)
    case .numbers(let step): addMultiples(of: step, on: scale)
    case .dates(let unit, let count, let own): addDates(unit, count: count, on: scale, own ?? calendar)
    case .automatic(let count) where scale.isDate:
      let least: Double = max(
        (high - low) / Double(max(1, count ?? 5)), Self.dateSteps.first { $0.unit == scale.unit }?.seconds ?? 0)
      let steps: [(Calendar.Component, Int)] = Self.dateSteps.flatMap { step in
        step.counts.filter { Double($0) * step.seconds >= least * 0.98 }.map { (step.unit, $0) }
      }
      if let (unit, count) = steps.first { addDates(unit, count: count, on: scale, calendar) }
    case .automatic where scale.type == .log && low > 0:
      values = stride(from: log10(low).rounded(.up), through: log10(high) + 1e-9, by: 1).map { .number(pow(10, $0)) }
    case .automatic(let count): addMultiples(of: Scale.step(for: high - low, count: count ?? 4), on: scale)
    }
  }

  private mutating func addMultiples(of step: Double, on scale: Scale) {
    guard step > 0, case let first = (scale.bounds.low / step - 1e-9).rounded(.up) else { return }
    values = (0..<Self.limit).map { (first + Double($0)) * step + 0 }.prefix { $0 <= scale.bounds.high + step * 1e-9 }
      .map(scale.datum(for:))
  }

  private mutating func addDates(_ unit: Calendar.Component, count: Int, on scale: Scale, _ calendar: Calendar) {
    self.unit = unit
    let (low, high): (Date, Date) = (
      Date(timeIntervalSinceReferenceDate: scale.bounds.low), Date(timeIntervalSinceReferenceDate: scale.bounds.high)
    )
    guard count > 0, let bin = calendar.dateInterval(of: unit, for: low) else { return }
    var first: Date = bin.start < low ? bin.end : bin.start
    if [.second, .minute, .hour, .year].contains(unit) {
      first =
        calendar.date(byAdding: unit, value: (count - calendar.component(unit, from: first) % count) % count, to: first)
        ?? first
    }
    values = (0..<Self.limit).lazy.compactMap { calendar.date(byAdding: unit, value: $0 * count, to: first) }
      .prefix { scale.unit == nil ? $0 <= high : $0 < high }.map(_Datum.date)
  }

  func text(for value: _Datum) -> Text {
    guard case .date(let date) = value else { return value.text }
    return switch unit {
    case .second: Text(date, format: .dateTime.minute().second())
    case .minute: Text(date, format: .dateTime.hour().minute())
    case .hour: Text(date, format: .dateTime.hour())
    case .month, .quarter: Text(date, format: .dateTime.month())
    case .year: Text(date, format: .dateTime.year())
    default: Text(date, format: .dateTime.month().day())
    }
  }
}
