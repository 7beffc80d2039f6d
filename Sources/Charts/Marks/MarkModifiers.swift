extension ChartContent {
  private func set<Value>(_ field: WritableKeyPath<_Mark, Value?>, _ value: Value) -> AnyChartContent {
    // The modifier nearest to a mark has its way.
    changed { $0[keyPath: field] = $0[keyPath: field] ?? value }
  }

  private func effect(_ apply: @escaping @MainActor (AnyView) -> any View) -> AnyChartContent {
    changed { $0.effects.append(apply) }
  }

  /// Paints the marks with a style.
  public func foregroundStyle(_ style: some ShapeStyle) -> some ChartContent { set(\.style, AnyShapeStyle(style)) }
  /// Paints the marks by a value, which also makes them a series and puts them in the legend.
  public func foregroundStyle<Value>(by value: PlottableValue<Value>) -> some ChartContent {
    set(\.styleValue, value.span.start)
  }
  /// Puts bars side by side by a value, rather than on top of each other.
  public func position<Value>(by value: PlottableValue<Value>, axis: Axis? = nil) -> some ChartContent {
    set(\.group, value.span.start)
  }
  /// Sets how lines and rules are stroked.
  public func lineStyle(_ style: StrokeStyle) -> some ChartContent { set(\.stroke, style) }
  /// Dashes lines by a value.
  public func lineStyle<Value>(by value: PlottableValue<Value>) -> some ChartContent {
    set(\.dashValue, value.span.start)
  }
  /// Sets how lines and areas join their points.
  public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent { set(\.interpolation, method) }
  /// Sets the symbol of points, and puts one at each point of a line.
  public func symbol(_ symbol: BasicChartSymbolShape) -> some ChartContent {
    set(\.symbol, AnyView(SymbolView(shape: symbol)))
  }
  /// Sets the symbol of points, and puts one at each point of a line.
  @_disfavoredOverload public func symbol(_ symbol: some Shape) -> some ChartContent {
    set(\.symbol, AnyView(SymbolView(shape: symbol)))
  }
  /// Sets a view as the symbol.
  public func symbol(@ViewBuilder symbol: () -> some View) -> some ChartContent {
    set(\.symbol, AnyView(symbol().fixedSize()))
  }
  /// Picks the symbol by a value.
  public func symbol<Value>(by value: PlottableValue<Value>) -> some ChartContent {
    set(\.symbolValue, value.span.start)
  }
  /// Sets the area of symbols, in square points.
  public func symbolSize(_ area: CGFloat) -> some ChartContent { set(\.symbolArea, area) }
  /// Sets the size of symbols.
  public func symbolSize(_ size: CGSize) -> some ChartContent { symbolSize(size.width * size.height * .pi / 4) }
  /// Sizes symbols by a number.
  public func symbolSize<Value>(by value: PlottableValue<Value>) -> some ChartContent {
    set(\.sizeValue, value.span.start)
  }
  /// Rounds the corners of bars, rectangles and sectors.
  public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous) -> some ChartContent {
    set(\.cornerRadius, radius)
  }
  /// Sets which marks are in front.
  public func zIndex(_ value: Double) -> some ChartContent { changed { $0.zIndex = value } }
  /// Makes the marks translucent.
  public func opacity(_ value: Double) -> some ChartContent { effect { $0.opacity(value) } }
  /// Moves the marks.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some ChartContent { effect { $0.offset(x: x, y: y) } }
  /// Blurs the marks.
  public func blur(radius: CGFloat) -> some ChartContent { effect { $0.blur(radius: radius) } }
  /// Cuts each mark to a shape.
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some ChartContent {
    effect { $0.clipShape(shape, style: style) }
  }

  /// Gives the marks a shadow.
  public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some ChartContent
  {
    effect { $0.shadow(color: color, radius: radius, x: x, y: y) }
  }

  /// Spreads a gradient over the whole plot, rather than over each mark.
  public func alignsMarkStylesWithPlotArea(_ aligns: Bool = true) -> some ChartContent {
    changed { $0.paintsPlot = aligns }
  }

  /// Sets what assistive technology calls the marks.
  public func accessibilityLabel(_ label: Text) -> some ChartContent { set(\.label, label) }
  /// Sets what assistive technology calls the marks.
  public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some ChartContent { set(\.label, Text(labelKey)) }
  /// Sets what assistive technology calls the marks.
  @_disfavoredOverload public func accessibilityLabel(_ label: some StringProtocol) -> some ChartContent {
    set(\.label, Text(label))
  }
  /// Sets the value that assistive technology gives the marks.
  public func accessibilityValue(_ value: Text) -> some ChartContent { set(\.value, value) }
  /// Sets the value that assistive technology gives the marks.
  public func accessibilityValue(_ valueKey: LocalizedStringKey) -> some ChartContent { set(\.value, Text(valueKey)) }
  /// Sets the value that assistive technology gives the marks.
  @_disfavoredOverload public func accessibilityValue(_ value: some StringProtocol) -> some ChartContent {
    set(\.value, Text(value))
  }
  /// Hides the marks from assistive technology.
  public func accessibilityHidden(_ hidden: Bool) -> some ChartContent { changed { $0.isSilent = hidden } }

  /// Puts a view beside each mark.
  public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic, @ViewBuilder content: () -> some View
  ) -> some ChartContent {
    let annotation: Annotation = Annotation(
      position: position, alignment: alignment, spacing: spacing ?? 4, overflow: overflowResolution,
      view: AnyView(VStack(content: content)))
    return changed { $0.annotations.append(annotation) }
  }

  /// Puts a view beside each mark.
  @_disfavoredOverload public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic,
    @ViewBuilder content: (AnnotationContext) -> some View
  ) -> some ChartContent {
    annotation(position: position, alignment: alignment, spacing: spacing, overflowResolution: overflowResolution) {
      content(AnnotationContext())
    }
  }
}
