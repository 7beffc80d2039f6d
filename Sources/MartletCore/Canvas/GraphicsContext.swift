/// Where things are drawn. Copies share what has been drawn, and each has its own transform, opacity, clip and filters.
public struct GraphicsContext {
  final class Recording: @unchecked Sendable {
    let bounds: Bounds
    let symbols: [LayoutNode]
    var items: [DisplayItem] = []
    /// Whether any item has a blend mode.
    var blends: Bool = false
    var resolvedSymbols: [AnyHashable: ResolvedSymbol?] = [:]

    init(bounds: Bounds, symbols: [LayoutNode] = []) { (self.bounds, self.symbols) = (bounds, symbols) }
  }

  let recording: Recording
  /// The clips and filters, outermost first, each with the transform that it was given under.
  var effects: [(effect: DisplayItem.Effect, space: CGAffineTransform)] = []

  /// The environment that styles, texts and images are resolved in.
  public let environment: EnvironmentValues
  /// The opacity of what is drawn from now on.
  public var opacity: Double = 1
  /// How what is drawn from now on is combined with what is there.
  public var blendMode: BlendMode = .normal
  /// From the coordinates of what is drawn from now on, to those of the view.
  public var transform: CGAffineTransform = .identity

  init(_ recording: Recording, environment: EnvironmentValues) {
    (self.recording, self.environment) = (recording, environment)
  }

  func draw(_ body: @MainActor ((DisplayItem.Content, CGPoint) -> Void) -> Void) {
    nonisolated(unsafe) var items: [DisplayItem] = []
    MainActor.assumeIsolated { body { items.append(DisplayItem($0, at: $1)) } }
    add(items)
  }

  func add(_ drawn: [DisplayItem]) {
    guard !drawn.isEmpty, opacity > 0, transform.isDrawable else { return }
    var items: [DisplayItem] = (blendMode == .clear ? drawn.map(\.solid) : drawn).placed(by: transform)
    for (effect, space) in effects.reversed() where space.isDrawable {
      items = items.placed(by: space.inverted()).grouped(effect).placed(by: space)
    }
    if opacity < 1 { items = items.applyingToEach(.opacity(opacity)) }
    if blendMode == .copy { recording.items += items.map(\.solid).grouped(.blend(.mode(.destinationOut))) }
    recording.items += blendMode.blend.map { items.grouped(.blend($0)) } ?? items
    recording.blends = recording.blends || blendMode != .normal
  }

  /// Moves what is drawn from now on.
  public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }

  /// Scales what is drawn from now on.
  public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }

  /// Turns what is drawn from now on.
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

  /// Transforms what is drawn from now on.
  public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

  private func layer(_ content: (inout GraphicsContext) throws -> Void) rethrows -> [DisplayItem] {
    let inner: Recording = Recording(bounds: Bounds(clipBoundingRect), symbols: recording.symbols)
    var context: GraphicsContext = GraphicsContext(inner, environment: environment)
    try content(&context)
    return inner.items
  }

  /// Draws several things as one, to which the opacity, the blend mode and the filters then apply.
  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
    add(try layer(content).grouped(.opacity(1)))
  }

  /// Not available.
  @available(*, unavailable, message: "Martlet has no Core Graphics drawing. Use the methods of GraphicsContext.")
  public func withCGContext(content: (Any) throws -> Void) rethrows {}

  // MARK: Clipping

  /// How a clip works.
  public struct ClipOptions: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Keeps what is outside instead.
    public static let inverse: ClipOptions = ClipOptions(rawValue: 1)
  }

  /// Contains all that can still be drawn on, in the current coordinates.
  public var clipBoundingRect: CGRect {
    effects.reduce(recording.bounds) { visible, next in
      switch next.effect {
      case .clip, .mask(_, isInverse: false):
        visible.intersection(next.effect.bounds(ofContent: .everything).applying(next.space))
      default: visible
      }
    }.applying(transform.inverted()).rect
  }

  /// Limits what is drawn from now on to the inside of a path.
  public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = ClipOptions()) {
    guard !options.contains(.inverse) else {
      return clipToLayer(options: options) { $0.fill(path, with: .color(.black), style: style) }
    }
    effects.append((.clip(path.applying(transform), style), .identity))
  }

  /// Limits what is drawn from now on to where some other drawing is opaque.
  public mutating func clipToLayer(
    opacity: Double = 1, options: ClipOptions = ClipOptions(), content: (inout GraphicsContext) throws -> Void
  ) rethrows {
    effects.append(
      (
        .mask(
          try layer(content).grouped(.opacity(opacity)).placed(by: transform), isInverse: options.contains(.inverse)),
        .identity
      ))
  }

  // MARK: Paths

  private func cover(_ path: Path, _ coverage: Coverage, with shading: Shading) {
    // Shapes that differ only in their place are then rasterised once.
    var origin: CGPoint = .zero
    if case .elements = path.storage {} else { origin = CGPoint(x: path.hull.minX, y: path.hull.minY) }
    let paint: Paint = shading.paint(for: path.boundingRect, in: environment).offset(by: origin.negated)
    let content: DisplayItem.Content = .path(path.offsetBy(dx: -origin.x, dy: -origin.y), coverage, paint)
    guard effects.isEmpty, opacity >= 1, blendMode == .normal, transform.isIdentity else {
      return add([DisplayItem(content, at: origin)])
    }
    recording.items.append(DisplayItem(content, at: origin))
  }

  /// Fills a path.
  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    cover(path, .fill(style), with: shading)
  }

  /// Draws a line along a path.
  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    cover(path, .stroke(style), with: shading)
  }

  /// Draws a line along a path.
  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }
}

extension [DisplayItem] {
  func placed(by transform: CGAffineTransform) -> [DisplayItem] {
    guard transform.isTranslation else { return grouped(.transform(transform)) }
    return transform.isIdentity ? self : map { $0.offset(by: CGPoint(x: transform.tx, y: transform.ty)) }
  }
}

extension DisplayItem {
  /// The same shape, opaque.
  fileprivate var solid: DisplayItem { DisplayItem(content.painted(with: .color(RGBA(hex: 0))), at: origin) }
}
