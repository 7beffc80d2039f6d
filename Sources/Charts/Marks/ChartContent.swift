/// Marks of a chart.
@MainActor @preconcurrency public protocol ChartContent {
  /// The type of the marks that these stand for.
  associatedtype Body: ChartContent
  /// The marks that these stand for.
  @ChartContentBuilder @MainActor @preconcurrency var body: Body { get }
  @MainActor var _marks: [_Mark] { get }
}

extension ChartContent {
  public var _marks: [_Mark] { body._marks }
}

/// Any marks.
public struct AnyChartContent: ChartContent {
  public let _marks: [_Mark]
  public var body: Self { self }

  init(marks: [_Mark]) { _marks = marks }
  /// Hides the type of some marks.
  public init(_ content: any ChartContent) { _marks = content._marks }
  /// Hides the type of some marks.
  public init(erasing content: some ChartContent) { _marks = content._marks }
}

/// Some marks as a group.
public struct Plot: ChartContent {
  public let body: AnyChartContent
  /// Creates a group.
  public init(@ChartContentBuilder content: () -> AnyChartContent) { body = content() }
}

/// Builds marks from the statements of a closure.
@resultBuilder @MainActor public struct ChartContentBuilder {
  public static func buildExpression(_ content: some ChartContent) -> AnyChartContent {
    AnyChartContent(erasing: content)
  }
  public static func buildBlock(_ content: AnyChartContent...) -> AnyChartContent {
    content.count == 1 ? content[0] : AnyChartContent(marks: content.enumerated().flatMap { $1.identified(by: $0) })
  }
  public static func buildOptional(_ content: AnyChartContent?) -> AnyChartContent {
    AnyChartContent(marks: content?._marks ?? [])
  }
  public static func buildEither(first: AnyChartContent) -> AnyChartContent { first }
  public static func buildEither(second: AnyChartContent) -> AnyChartContent { second }
  public static func buildLimitedAvailability(_ content: AnyChartContent) -> AnyChartContent { content }
}

extension Never: ChartContent {}

extension ForEach: ChartContent where Content == AnyChartContent {
  public typealias Body = Never
  public var body: Never { return fatalError("ForEach has no body") }
  public var _marks: [_Mark] {
    var marks: [_Mark] = []
    marks.reserveCapacity(data.count)
    for element in data {
      let start: Int = marks.count
      marks += content(element)._marks
      for index in start..<marks.count { marks[index].id.append(id(element)) }
    }
    return marks
  }

  /// Creates marks for each element of a collection.
  @_disfavoredOverload @MainActor public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ChartContentBuilder content: @escaping (Data.Element) -> AnyChartContent
  ) {
    self.init(data: data, id: { $0[keyPath: id] }, content: content)
  }

  /// Creates marks for each element of a collection.
  @_disfavoredOverload @MainActor public init(
    _ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> AnyChartContent
  )
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, id: { $0.id }, content: content)
  }

  /// Creates marks for each number of a range.
  @_disfavoredOverload @MainActor public init(
    _ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> AnyChartContent
  )
  where Data == Range<Int>, ID == Int {
    self.init(data: data, id: { $0 }, content: content)
  }
}

/// One mark, as its initializer and its modifiers describe it.
public struct _Mark {
  enum Kind {
    case bar, rectangle, rule, point, line, area, sector
  }

  /// Its place along one axis.
  struct Position {
    var start: Span?
    var end: Span?
    var size: MarkDimension = .automatic
  }

  let kind: Kind
  var x: Position = Position()
  var y: Position = Position()
  var id: [AnyHashable] = []
  var stacking: MarkStackingMethod = .standard
  var series: _Datum?
  var styleValue: _Datum?
  var symbolValue: _Datum?
  var sizeValue: _Datum?
  var dashValue: _Datum?
  var group: _Datum?
  var style: AnyShapeStyle?
  var stroke: StrokeStyle?
  var interpolation: InterpolationMethod?
  var symbol: AnyView?
  var symbolArea: CGFloat?
  var cornerRadius: CGFloat?
  var angularInset: CGFloat = 0
  var zIndex: Double = 0
  var effects: [@MainActor (AnyView) -> any View] = []
  var annotations: [Annotation] = []
  var label: Text?
  var value: Text?
  var isSilent: Bool = false
  var paintsPlot: Bool = false
  /// Set if it is stacked: whether it is the last in its direction.
  var isOnTop: Bool?
}

extension ChartContent {
  func changed(_ change: (inout _Mark) -> Void) -> AnyChartContent {
    var marks: [_Mark] = _marks
    for index in marks.indices { change(&marks[index]) }
    return AnyChartContent(marks: marks)
  }

  fileprivate func identified(by id: some Hashable) -> [_Mark] { changed { $0.id.append(id) }._marks }
}
