/// Turns the values that marks are styled by into paints, symbols, sizes and dashes.
@MainActor struct Palette {
  private static let colors: [Color] = [.blue, .green, .orange, .purple, .red, .cyan, .yellow, .pink, .indigo, .brown]
  private static let dashes: [[CGFloat]] = [[], [6, 4], [1, 4], [8, 4, 1, 4]]

  /// The categories, in the order of the legend.
  let styled: [_Datum]
  let symbolized: [_Datum]
  /// Set if marks are painted by a number.
  let numbers: ClosedRange<Double>?
  let gradient: [Color]
  private let places: [_Datum: Int]
  private let styles: [AnyShapeStyle]
  private let dashed: [_Datum]
  private let largestSize: Double

  init(_ marks: [_Mark], options: ChartOptions) {
    let values: [_Datum] = (options.styleDomain + marks.indices.compactMap { marks[$0].styleValue }).distinct
    let magnitudes: [Double] = options.styles.isEmpty ? values.compactMap(\.magnitude).filter(\.isFinite) : []
    numbers = magnitudes.min().map { $0...(magnitudes.max() ?? $0) }
    styled = numbers == nil ? values : []
    places = Dictionary(uniqueKeysWithValues: zip(styled, 0...))
    styles = options.styles.isEmpty ? Self.colors.map(AnyShapeStyle.init) : options.styles
    gradient = options.gradient.isEmpty ? [.blue.opacity(0.15), .blue] : options.gradient
    symbolized = marks.indices.compactMap { marks[$0].symbolValue }.distinct
    dashed = marks.indices.compactMap { marks[$0].dashValue }.distinct
    largestSize = marks.indices.compactMap { marks[$0].sizeValue?.magnitude }.filter(\.isFinite).max() ?? 0
  }

  func style(for value: _Datum?) -> AnyShapeStyle {
    if let place = value.flatMap({ places[$0] }) { return styles[place % styles.count] }
    guard let numbers, let number = value?.magnitude, number.isFinite else { return AnyShapeStyle(Color.accentColor) }
    let length: Double = numbers.upperBound - numbers.lowerBound
    let place: Double = (length > 0 ? (number - numbers.lowerBound) / length : 1) * Double(gradient.count - 1)
    return AnyShapeStyle(
      gradient[Int(place)].mix(with: gradient[Int(place.rounded(.up))], by: place - place.rounded(.down)))
  }

  func style(of mark: _Mark) -> AnyShapeStyle { mark.style ?? style(for: mark.styleValue) }

  func symbol(for value: _Datum?) -> BasicChartSymbolShape {
    BasicChartSymbolShape.all[(value.flatMap(symbolized.firstIndex) ?? 0) % BasicChartSymbolShape.all.count]
  }

  func diameter(of mark: _Mark) -> CGFloat {
    let (own, weight): (CGFloat?, Double?) = (mark.symbolArea, mark.sizeValue?.magnitude)
    var area: CGFloat = own ?? 50
    if own == nil, let weight { area = 400 * weight / largestSize }
    return area > 0 && area.isFinite ? 2 * sqrt(area / .pi) : 0
  }

  func stroke(of mark: _Mark) -> StrokeStyle {
    let dash: [CGFloat] = Self.dashes[(mark.dashValue.flatMap(dashed.firstIndex) ?? 0) % Self.dashes.count]
    return mark.stroke
      ?? StrokeStyle(lineWidth: 2, lineCap: mark.kind == .line ? .round : .butt, lineJoin: .round, dash: dash)
  }
}
