/// What modifiers have set for the charts in a view.
struct ChartOptions {
  struct Title {
    let content: AnyView
    let position: AnnotationPosition
    let alignment: Alignment?

    @MainActor @ViewBuilder func view(fallback: Alignment, if isShown: Bool) -> some View {
      if isShown {
        content.font(.caption2).foregroundStyle(Color.secondary).frame(
          maxWidth: .infinity, alignment: position == .leading ? .leading : alignment ?? fallback)
      }
    }
  }

  struct Side {
    var domain: AutomaticScaleDomain = .automatic
    var type: ScaleType?
    var marks: [AxisMarks]?
    var isHidden: Bool = false
    var title: Title?
    var isTitleBelow: Bool = false
  }

  struct LegendOptions {
    var isHidden: Bool = false
    var position: AnnotationPosition = .automatic
    var alignment: Alignment?
    var spacing: CGFloat?
    var content: AnyView?
  }

  struct Layer {
    let alignment: Alignment
    let content: @MainActor (ChartProxy) -> AnyView
  }

  var x: Side = Side()
  var y: Side = Side()
  var legend: LegendOptions = LegendOptions()
  var styleDomain: [_Datum] = []
  var styles: [AnyShapeStyle] = []
  var gradient: [Color] = []
  var plotStyle: (@MainActor (ChartPlotContent) -> AnyView)?
  var background: Layer?
  var overlay: Layer?
  /// Each is given where the pointer is, and where its drag started.
  var selections: [@MainActor (ChartProxy, CGPoint?, CGPoint?) -> Void] = []
}

extension EnvironmentValues {
  @Entry var chartOptions: ChartOptions = ChartOptions()
}

extension View {
  private func chart(_ change: @escaping (inout ChartOptions) -> Void) -> some View {
    transformEnvironment(\.chartOptions, transform: change)
  }

  /// Sets the values that x covers, and how they are spread.
  public func chartXScale(domain: some ScaleDomain = AutomaticScaleDomain.automatic, type: ScaleType? = nil)
    -> some View
  {
    chart { ($0.x.domain, $0.x.type) = (domain._domain, type) }
  }

  /// Sets the values that y covers, and how they are spread.
  public func chartYScale(domain: some ScaleDomain = AutomaticScaleDomain.automatic, type: ScaleType? = nil)
    -> some View
  {
    chart { ($0.y.domain, $0.y.type) = (domain._domain, type) }
  }

  /// Sets whether the x axis is shown.
  public func chartXAxis(_ visibility: Visibility) -> some View { chart { $0.x.isHidden = visibility == .hidden } }
  /// Sets whether the y axis is shown.
  public func chartYAxis(_ visibility: Visibility) -> some View { chart { $0.y.isHidden = visibility == .hidden } }
  /// Sets the marks of the x axis.
  public func chartXAxis(@AxisContentBuilder content: () -> [AxisMarks]) -> some View {
    chart { [marks = content()] in $0.x.marks = marks }
  }
  /// Sets the marks of the y axis.
  public func chartYAxis(@AxisContentBuilder content: () -> [AxisMarks]) -> some View {
    chart { [marks = content()] in $0.y.marks = marks }
  }

  /// Names the x axis with a view.
  public func chartXAxisLabel(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, @ViewBuilder content: () -> some View
  ) -> some View {
    let title: ChartOptions.Title = ChartOptions.Title(
      content: AnyView(content()), position: position, alignment: alignment)
    return chart { ($0.x.title, $0.x.isTitleBelow) = (title, position == .automatic || position.side.y >= 0) }
  }

  /// Names the y axis with a view. It is level, above or below the chart.
  public func chartYAxisLabel(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, @ViewBuilder content: () -> some View
  ) -> some View {
    let title: ChartOptions.Title = ChartOptions.Title(
      content: AnyView(content()), position: position, alignment: alignment)
    return chart { ($0.y.title, $0.y.isTitleBelow) = (title, position.side.y > 0) }
  }

  /// Names the x axis.
  public func chartXAxisLabel(
    _ labelKey: LocalizedStringKey, position: AnnotationPosition = .automatic, alignment: Alignment? = nil
  ) -> some View {
    chartXAxisLabel(position: position, alignment: alignment) { Text(labelKey) }
  }

  /// Names the y axis.
  public func chartYAxisLabel(
    _ labelKey: LocalizedStringKey, position: AnnotationPosition = .automatic, alignment: Alignment? = nil
  ) -> some View {
    chartYAxisLabel(position: position, alignment: alignment) { Text(labelKey) }
  }

  /// Names the x axis. The name is shown as it is.
  @_disfavoredOverload public func chartXAxisLabel(
    _ label: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil
  ) -> some View {
    chartXAxisLabel(position: position, alignment: alignment) { Text(label) }
  }

  /// Names the y axis. The name is shown as it is.
  @_disfavoredOverload public func chartYAxisLabel(
    _ label: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil
  ) -> some View {
    chartYAxisLabel(position: position, alignment: alignment) { Text(label) }
  }

  /// Sets whether the legend is shown.
  public func chartLegend(_ visibility: Visibility) -> some View {
    chart { $0.legend.isHidden = visibility == .hidden }
  }

  /// Sets where the legend is.
  public func chartLegend(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil
  ) -> some View {
    chart { ($0.legend.position, $0.legend.alignment, $0.legend.spacing) = (position, alignment, spacing) }
  }

  /// Sets a view as the legend.
  public func chartLegend(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    chartLegend(position: position, alignment: alignment, spacing: spacing).chart { [view = AnyView(content())] in
      $0.legend.content = view
    }
  }

  /// Sets the style for each value that marks are painted by.
  public func chartForegroundStyleScale<Value: Plottable, Style: ShapeStyle>(_ mapping: KeyValuePairs<Value, Style>)
    -> some View
  {
    chartForegroundStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
  }

  /// Sets the styles for the values that marks are painted by, in their order.
  public func chartForegroundStyleScale(
    domain: some ScaleDomain = AutomaticScaleDomain.automatic, range: [some ShapeStyle]
  ) -> some View {
    chart { ($0.styleDomain, $0.styles) = (domain._domain.given, range.map(AnyShapeStyle.init)) }
  }

  /// Sets the colours for the numbers that marks are painted by.
  public func chartForegroundStyleScale(domain: some ScaleDomain = AutomaticScaleDomain.automatic, range: Gradient)
    -> some View
  {
    chart { ($0.styleDomain, $0.gradient) = (domain._domain.given, range.stops.map(\.color)) }
  }

  /// Sets the style for each of some values that marks are painted by.
  public func chartForegroundStyleScale<Value: Plottable>(domain: [Value], mapping: (Value) -> some ShapeStyle)
    -> some View
  {
    chartForegroundStyleScale(domain: domain, range: domain.map(mapping))
  }

  /// Modifies the plot.
  public func chartPlotStyle(@ViewBuilder content: @escaping @MainActor (ChartPlotContent) -> some View) -> some View {
    chart { $0.plotStyle = { AnyView(content($0)) } }
  }

  /// Puts a view over the chart.
  public func chartOverlay(
    alignment: Alignment = .center, @ViewBuilder content: @escaping @MainActor (ChartProxy) -> some View
  ) -> some View {
    chart { $0.overlay = ChartOptions.Layer(alignment: alignment) { AnyView(content($0)) } }
  }

  /// Puts a view behind the chart.
  public func chartBackground(
    alignment: Alignment = .center, @ViewBuilder content: @escaping @MainActor (ChartProxy) -> some View
  ) -> some View {
    chart { $0.background = ChartOptions.Layer(alignment: alignment) { AnyView(content($0)) } }
  }

  /// Sets a binding to the x that the pointer is over.
  public func chartXSelection<Value: Plottable>(value: Binding<Value?>) -> some View {
    chart { $0.selections.append { proxy, point, _ in value.wrappedValue = point.flatMap { proxy.value(atX: $0.x) } } }
  }

  /// Sets a binding to the y that the pointer is over.
  public func chartYSelection<Value: Plottable>(value: Binding<Value?>) -> some View {
    chart { $0.selections.append { proxy, point, _ in value.wrappedValue = point.flatMap { proxy.value(atY: $0.y) } } }
  }

  /// Sets a binding to the values of x that the pointer has been dragged across.
  public func chartXSelection<Value: Plottable & Comparable>(range: Binding<ClosedRange<Value>?>) -> some View {
    chart {
      $0.selections.append { proxy, point, start in
        guard let start, let point, let from: Value = proxy.value(atX: start.x),
          let to: Value = proxy.value(atX: point.x)
        else { return }
        range.wrappedValue = from == to ? nil : min(from, to)...max(from, to)
      }
    }
  }

  /// Sets a binding to the running total of the sectors, as far as the pointer.
  public func chartAngleSelection<Value: Plottable>(value: Binding<Value?>) -> some View {
    chart { $0.selections.append { proxy, point, _ in value.wrappedValue = point.flatMap(proxy.total) } }
  }
}
