import MartletText

extension GraphicsContext {
  private func frame(of size: CGSize, at point: CGPoint, anchor: UnitPoint) -> CGRect {
    CGRect(origin: point.relative(to: anchor.point(in: size)), size: size)
  }

  /// The environment, with a shading as its foreground.
  private func environment(with shading: Shading?) -> EnvironmentValues {
    var own: EnvironmentValues = environment
    if let shading { own.foreground = Foreground([shading.primary] + shading.others, outer: own.foreground) }
    return own
  }

  // MARK: Text

  /// A text that has been shaped.
  public struct ResolvedText {
    fileprivate let text: Text
    fileprivate let shaped: ShapedText
    fileprivate let style: TextEnvironment
    /// What fills the runs that have no style of their own.
    public var shading: Shading = .foreground

    fileprivate func constraints(_ size: CGSize) -> TextConstraints {
      var constraints: TextConstraints = style.constraints
      (constraints.width, constraints.height) = (size.width, size.height)
      return constraints
    }

    private func metrics(_ size: CGSize) -> TextMetrics {
      let (shaped, constraints): (ShapedText, TextConstraints) = (shaped, constraints(size))
      nonisolated(unsafe) var metrics: TextMetrics!
      MainActor.assumeIsolated { metrics = shaped.fitted(to: constraints).measure(constraints) }
      return metrics
    }

    /// The text's size, given some room.
    public func measure(in size: CGSize) -> CGSize {
      let own: CGSize = metrics(size).size
      return CGSize(width: style.roundedUp(own.width), height: style.roundedUp(own.height))
    }

    /// How far down the first baseline is, given some room.
    public func firstBaseline(in size: CGSize) -> CGFloat { metrics(size).firstBaseline }

    /// How far down the last baseline is, given some room.
    public func lastBaseline(in size: CGSize) -> CGFloat { metrics(size).lastBaseline }
  }

  /// Shapes a text, so that it can be measured, or drawn many times.
  public func resolve(_ text: Text) -> ResolvedText {
    nonisolated(unsafe) let (environment, style): (EnvironmentValues, TextEnvironment) = (
      environment, environment.derived(TextEnvironment.self)
    )
    let shaped: ShapedText = MainActor.assumeIsolated {
      let resolved: MartletCore.ResolvedText = .init(text, in: environment, style)
      return ShapedText(resolved.spans, direction: resolved.direction)
    }
    return ResolvedText(text: text, shaped: shaped, style: style)
  }

  /// Draws a text from the corner of a rectangle, wrapped to fit it.
  public func draw(_ text: ResolvedText, in rect: CGRect) {
    let (size, constraints): (CGSize, TextConstraints) = (text.measure(in: rect.size), text.constraints(rect.size))
    nonisolated(unsafe) let (text, environment): (ResolvedText, EnvironmentValues) = (text, environment)
    draw { output in
      let painter: TextPainter = TextPainter(
        layout: TextLayout(
          text.shaped.fitted(to: constraints), constraints: constraints, width: size.width,
          alignment: text.style.alignment),
        text: .init(text.text.foregroundStyle(text.shading.primary), in: environment, text.style), size: size,
        scale: text.style.scale, isRedacted: false)
      for index in 0..<painter.layout.lineCount {
        painter.draw(painter.layout[index]) { output($0, $1.offset(by: rect.origin)) }
      }
    }
  }

  /// Draws a text with its anchor at a point.
  public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(
      text,
      in: frame(of: text.measure(in: CGSize(width: CGFloat.infinity, height: .infinity)), at: point, anchor: anchor))
  }

  /// Draws a text from the corner of a rectangle, wrapped to fit it.
  public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }

  /// Draws a text with its anchor at a point.
  public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(text), at: point, anchor: anchor)
  }

  // MARK: Images

  /// An image that has been loaded.
  public struct ResolvedImage: Sendable {
    fileprivate let image: MartletCore.ResolvedImage
    /// The image's own size.
    public let size: CGSize
    /// How far its baseline is from its top.
    public let baseline: CGFloat
    /// What fills a symbol or a template, if not the foreground style.
    public var shading: Shading?
  }

  /// Loads an image, so that it can be measured, or drawn many times.
  public func resolve(_ image: Image) -> ResolvedImage {
    nonisolated(unsafe) let environment: EnvironmentValues = environment
    return MainActor.assumeIsolated {
      let style: TextEnvironment = environment.derived(TextEnvironment.self)
      let loaded: MartletCore.ResolvedImage = .init(image, font: style.font(), in: environment, style)
      loaded.stretches = true
      return ResolvedImage(image: loaded, size: loaded.size, baseline: loaded.baseline ?? loaded.size.height)
    }
  }

  /// Draws an image, stretched over a rectangle.
  public func draw(_ image: ResolvedImage, in rect: CGRect, style: FillStyle = FillStyle()) {
    nonisolated(unsafe) let environment: EnvironmentValues = environment(with: image.shading)
    draw { output in
      if image.shading != nil { image.image.resolveLayers(in: environment) }
      for content in image.image.contents(
        in: rect.standardized.size, paint: ForegroundStyle().paint(in: environment).fitted(to: rect.size))
      { output(content, rect.standardized.origin) }
    }
  }

  /// Draws an image with its anchor at a point.
  public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(image, in: frame(of: image.size, at: point, anchor: anchor))
  }

  /// Draws an image, stretched over a rectangle.
  public func draw(_ image: Image, in rect: CGRect, style: FillStyle = FillStyle()) { draw(resolve(image), in: rect) }

  /// Draws an image with its anchor at a point.
  public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(image), at: point, anchor: anchor)
  }

  // MARK: Symbols

  /// One of a canvas's views.
  public struct ResolvedSymbol {
    fileprivate let items: [DisplayItem]
    /// The view's ideal size.
    public let size: CGSize
  }

  /// The canvas's view that has a tag.
  public func resolveSymbol<ID: Hashable>(id: ID) -> ResolvedSymbol? {
    if let known = recording.resolvedSymbols[id] { return known }
    let (node, scale): (LayoutNode?, CGFloat) = (
      recording.symbols.first { ContainerValues(member: $0).hasTag(id) }, environment.displayScale
    )
    nonisolated(unsafe) var symbol: ResolvedSymbol?
    MainActor.assumeIsolated {
      guard let node else { return }
      let builder: DisplayListBuilder = DisplayListBuilder(visible: .everything, scale: scale)
      builder.withOffset(node.presentedFrame.origin.negated) { node.render(in: builder) }
      symbol = ResolvedSymbol(items: builder.items, size: node.presentedFrame.size)
    }
    recording.resolvedSymbols[id] = .some(symbol)
    return symbol
  }

  /// Draws a view, stretched over a rectangle.
  public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) {
    let place: CGAffineTransform = CGAffineTransform(translationX: rect.minX, y: rect.minY)
    add(
      symbol.items.placed(
        by: rect.size == symbol.size
          ? place : place.scaledBy(x: rect.width / symbol.size.width, y: rect.height / symbol.size.height)))
  }

  /// Draws a view with its anchor at a point.
  public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(symbol, in: frame(of: symbol.size, at: point, anchor: anchor))
  }
}
