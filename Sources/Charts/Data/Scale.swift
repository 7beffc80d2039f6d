/// The values that a scale covers.
public protocol ScaleDomain {
  var _domain: AutomaticScaleDomain { get }
}

/// A domain that follows the data.
public struct AutomaticScaleDomain: ScaleDomain {
  var given: [_Datum] = []
  var includesZero: Bool?
  var isReversed: Bool = false

  public var _domain: Self { self }
}

extension ScaleDomain where Self == AutomaticScaleDomain {
  /// It follows the data. Numbers include zero.
  public static var automatic: Self { Self() }
  /// It follows the data.
  public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> Self {
    Self(includesZero: includesZero, isReversed: reversed ?? false)
  }
}

extension ClosedRange: ScaleDomain where Bound: Plottable {
  public var _domain: AutomaticScaleDomain { AutomaticScaleDomain(given: [lowerBound.datum, upperBound.datum]) }
}

extension Array: ScaleDomain where Element: Plottable {
  public var _domain: AutomaticScaleDomain { AutomaticScaleDomain(given: map(\.datum)) }
}

/// How a scale spreads its values.
public enum ScaleType: Sendable {
  case linear, log, squareRoot, date, category
}

/// Puts values along one side of the plot, from 0 to 1.
struct Scale {
  private(set) var categories: [String] = []
  private var places: [String: Int] = [:]
  private(set) var isDate: Bool = false
  private(set) var bounds: (low: Double, high: Double) = (0, 1)
  /// That of the bins, if the data has bins of dates.
  let unit: Calendar.Component?
  let isEmpty: Bool
  let type: ScaleType?
  private var isReversed: Bool

  init(_ spans: [Span], domain: AutomaticScaleDomain, type: ScaleType?, isVertical: Bool) {
    let data: [_Datum] = domain.given.isEmpty ? spans.map(\.start) + spans.compactMap(\.end) : domain.given
    (self.type, isReversed, isEmpty, unit) = (type, domain.isReversed, data.isEmpty, spans.first?.unit)
    for case .category(let name) in data where places[name] == nil {
      places[name] = categories.count
      categories.append(name)
    }
    // Categories read from the top down.
    if !categories.isEmpty, isVertical { isReversed.toggle() }
    if case .date = data.first { isDate = true }
    let numbers: [Double] = data.compactMap(\.magnitude).filter { $0.isFinite && (type != .log || $0 > 0) }
    guard var low = numbers.min(), var high = numbers.max() else { return }
    if domain.given.isEmpty, !isDate {
      if domain.includesZero != false, type != .log { (low, high) = (min(low, 0), max(high, 0)) }
      let step: Double = Self.step(for: high - low, count: 4)
      (low, high) =
        type == .log
        ? (pow(10, log10(low).rounded(.down)), pow(10, log10(high).rounded(.up)))
        : ((low / step + 1e-9).rounded(.down) * step, (high / step - 1e-9).rounded(.up) * step)
    } else if numbers[0] > numbers[numbers.count - 1], !domain.given.isEmpty {
      isReversed.toggle()
    }
    bounds = low < high ? (low, high) : isDate ? (low - 43_200, high + 43_200) : (low, low + max(1, abs(low)))
  }

  /// 1, 2 or 5 times a power of ten, which cuts a length into about so many.
  static func step(for length: Double, count: Int) -> Double {
    guard case let rough = length / Double(max(1, count)), rough > 0, rough.isFinite else { return 1 }
    let power: Double = pow(10, log10(rough).rounded(.down))
    return power * (rough / power > 7.1 ? 10 : rough / power > 3.2 ? 5 : rough / power > 1.4 ? 2 : 1)
  }

  private func warp(_ number: Double) -> Double {
    type == .log ? log(max(number, bounds.low / 1e6)) : type == .squareRoot ? sqrt(max(0, number)) : number
  }

  /// Where a category's band or a bin starts and ends. For any other value, both are its place.
  func extent(of span: Span) -> ClosedRange<Double>? {
    let ends: SIMD2<Double>
    if case .category(let name) = span.start {
      guard let place = places[name] else { return nil }
      ends = SIMD2(Double(place), Double(place + 1)) / Double(categories.count)
    } else {
      guard let start = span.start.magnitude, let end = (span.end ?? span.start).magnitude else { return nil }
      ends = (SIMD2(warp(start), warp(end)) - warp(bounds.low)) / (warp(bounds.high) - warp(bounds.low))
    }
    guard ends.x.isFinite, ends.y.isFinite else { return nil }
    // Far outside the plot, only the direction matters.
    let (first, second): (Double, Double) = (
      min(max(isReversed ? 1 - ends[0] : ends[0], -100), 100), min(max(isReversed ? 1 - ends[1] : ends[1], -100), 100)
    )
    return min(first, second)...max(first, second)
  }

  func place(of span: Span) -> Double? { extent(of: span).map { ($0.lowerBound + $0.upperBound) / 2 } }

  func datum(at place: Double) -> _Datum? {
    guard case let share = isReversed ? 1 - place : place, share.isFinite, !isEmpty else { return nil }
    if !categories.isEmpty {
      return .category(categories[Int(min(max(share, 0), 1 - 1e-9) * Double(categories.count))])
    }
    let warped: Double = warp(bounds.low) + share * (warp(bounds.high) - warp(bounds.low))
    return datum(for: type == .log ? exp(warped) : type == .squareRoot ? warped * warped : warped)
  }

  func datum(for number: Double) -> _Datum {
    isDate ? .date(Date(timeIntervalSinceReferenceDate: number)) : .number(number)
  }
}
