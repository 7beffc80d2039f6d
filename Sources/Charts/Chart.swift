/// A chart of some marks, with axes and a legend.
public struct Chart<Content: ChartContent>: View {
  private let content: Content
  @Environment(\.chartOptions) private var options: ChartOptions
  @Environment(\.calendar) private var calendar: Calendar

  /// Creates a chart.
  public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

  /// Creates a chart with marks for each element of a collection.
  public init<Data: RandomAccessCollection, ID>(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ChartContentBuilder content: @escaping (Data.Element) -> AnyChartContent
  )
  where Content == ForEach<Data, ID, AnyChartContent> {
    self.content = ForEach(data, id: id, content: content)
  }

  /// Creates a chart with marks for each element of a collection.
  public init<Data: RandomAccessCollection>(
    _ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> AnyChartContent
  )
  where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, AnyChartContent> {
    self.init(data, id: \.id, content: content)
  }

  public var body: some View {
    let model: ChartModel = ChartModel(content._marks, options: options)
    let axes: [ResolvedAxis] = [(options.x, model.x), (options.y, model.y)].enumerated().map { index, side in
      ResolvedAxis(
        side.0.isHidden ? [] : side.0.marks ?? [AxisMarks()], on: side.1, isVertical: index == 1, calendar: calendar)
    }
    let legend: Legend = Legend(palette: model.palette, options: options.legend)
    let side: (x: CGFloat, y: CGFloat) = options.legend.position == .automatic ? (0, 1) : options.legend.position.side
    VStack(spacing: options.legend.spacing ?? 8) {
      if side.y < 0 { legend }
      HStack(spacing: options.legend.spacing ?? 12) {
        if side == (-1, 0) { legend }
        titled(frame(model, axes: axes), by: model)
        if side == (1, 0) { legend }
      }
      if side.y > 0 || side == (0, 0) { legend }
    }
    .backgroundPreferenceValue(PlotFrameKey.self) { layer(options.background, model, plot: $0) }
    .overlayPreferenceValue(PlotFrameKey.self) { layer(options.overlay, model, plot: $0) }
    .environment(\.chartOptions, ChartOptions()).environment(\.layoutDirection, .leftToRight).accessibilityElement(
      children: .contain)
  }

  private func frame(_ model: ChartModel, axes: [ResolvedAxis]) -> some View {
    let plot: ChartPlotContent = ChartPlotContent(
      body: AnyView(
        GeometryReader { proxy in
          ZStack {
            axes[0].lines(in: proxy.size)
            axes[1].lines(in: proxy.size)
            PlotView(model: model, size: proxy.size)
          }
          .modifier(Selecting(options: options, proxy: ChartProxy(model: model, plotSize: proxy.size, plotFrame: nil)))
        }
        .anchorPreference(key: PlotFrameKey.self, value: .bounds) { $0 }))
    return ChartFrame {
      ZStack { options.plotStyle?(plot) ?? plot.body }
      ForEach([Edge.top, .bottom], id: \.self) { axes[0].labels(at: $0) }
      ForEach([Edge.leading, .trailing], id: \.self) { axes[1].labels(at: $0) }
    }
  }

  private func titled(_ chart: some View, by model: ChartModel) -> some View {
    VStack(spacing: 6) {
      options.y.title?.view(fallback: model.y.categories.isEmpty ? .trailing : .leading, if: !options.y.isTitleBelow)
      options.x.title?.view(fallback: .leading, if: !options.x.isTitleBelow)
      chart
      options.x.title?.view(fallback: .leading, if: options.x.isTitleBelow)
      options.y.title?.view(fallback: .trailing, if: options.y.isTitleBelow)
    }
  }

  @ViewBuilder private func layer(_ layer: ChartOptions.Layer?, _ model: ChartModel, plot: Anchor<CGRect>?) -> some View
  {
    if let layer, let plot {
      GeometryReader { proxy in
        ZStack { layer.content(ChartProxy(model: model, plotSize: proxy[plot].size, plotFrame: plot)) }
          .frame(width: proxy.size.width, height: proxy.size.height, alignment: layer.alignment)
      }
    }
  }
}

/// The plot of a chart, for `chartPlotStyle` to modify.
public struct ChartPlotContent: View {
  public let body: AnyView
}

private struct PlotFrameKey: PreferenceKey {
  static var defaultValue: Anchor<CGRect>? { nil }
  static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) { value = value ?? nextValue() }
}

/// The plot, and then the labels at its top, bottom, leading and trailing edges.
private struct ChartFrame: Layout {
  private func margins(_ subviews: Subviews) -> EdgeInsets {
    let sizes: [CGSize] = subviews.dropFirst().map { $0.sizeThatFits(.unspecified) }
    return EdgeInsets(top: sizes[0].height, leading: sizes[2].width, bottom: sizes[1].height, trailing: sizes[3].width)
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let (around, whole): (EdgeInsets, CGSize) = (
      margins(subviews), proposal.replacingUnspecifiedDimensions(by: CGSize(width: 100, height: 100))
    )
    let (across, down): (CGFloat, CGFloat) = (around.leading + around.trailing, around.top + around.bottom)
    let plot: CGSize = subviews[0].sizeThatFits(
      ProposedViewSize(width: max(0, whole.width - across), height: max(0, whole.height - down)))
    return CGSize(width: plot.width + across, height: plot.height + down)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let around: EdgeInsets = margins(subviews)
    let plot: CGRect = CGRect(
      x: bounds.minX + around.leading, y: bounds.minY + around.top,
      width: max(0, bounds.width - around.leading - around.trailing),
      height: max(0, bounds.height - around.top - around.bottom))
    let origins: [CGPoint] = [
      plot.origin, CGPoint(x: plot.minX, y: bounds.minY), CGPoint(x: plot.minX, y: plot.maxY),
      CGPoint(x: bounds.minX, y: plot.minY),
      CGPoint(x: plot.maxX, y: plot.minY),
    ]
    for (subview, origin) in zip(subviews, origins) { subview.place(at: origin, proposal: ProposedViewSize(plot.size)) }
  }
}
