/// Where things are drawn. Copies share what has been drawn, and each has its own transform, opacity, clip and filters.
public struct GraphicsContext {
  final class Recording {
    var items: [DisplayItem] = []
  }

  private let recording: Recording
  /// The clips and filters, outermost first, in the coordinates of the recording.
  private var effects: [DisplayItem.Effect] = []
  /// The environment that styles, texts and images are resolved in.
  public let environment: EnvironmentValues
  /// The opacity of what is drawn from now on.
  public var opacity: Double = 1
  /// From the coordinates of what is drawn from now on, to those of the view.
  public var transform: CGAffineTransform = .identity

  static func record(in environment: EnvironmentValues, _ body: (inout GraphicsContext) throws -> Void) rethrows
    -> [DisplayItem]
  {
    var context: GraphicsContext = GraphicsContext(recording: Recording(), environment: environment)
    let recording: Recording = context.recording
    try body(&context)
    return recording.items
  }

  func draw(_ body: @MainActor ((DisplayItem.Content, CGPoint) -> Void) -> Void) {
    nonisolated(unsafe) var items: [DisplayItem] = []
    MainActor.assumeIsolated { body { items.append(DisplayItem($0, at: $1)) } }
    add(items)
  }

  private func add(_ drawn: [DisplayItem]) {
    guard !drawn.isEmpty, opacity > 0, transform.isDrawable else { return }
    var items: [DisplayItem] = drawn
    let own: [DisplayItem.Effect] =
      (opacity < 1 ? [.opacity(opacity)] : []) + (transform.isIdentity ? [] : [.transform(transform)])
    for effect in (effects + own).reversed() { items = [DisplayItem(.group(effect, items), at: .zero)] }
    recording.items += items
  }

  /// Moves what is drawn from now on.
  public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
  /// Scales what is drawn from now on.
  public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
  /// Turns what is drawn from now on.
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }
  /// Transforms what is drawn from now on.
  public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

  /// Limits what is drawn from now on to the inside of a path.
  public mutating func clip(to path: Path, style: FillStyle = FillStyle()) {
    effects.append(.clip(path.applying(transform), style))
  }

  /// Draws several things as one, to which the opacity and the filters then apply.
  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
    add(try Self.record(in: environment, content))
  }

  /// What a path is filled with.
  public struct Shading: Sendable {
    fileprivate let style: AnyShapeStyle

    /// The foreground style.
    public static var foreground: Shading { style(.foreground) }
    /// A colour.
    public static func color(_ color: Color) -> Shading { style(color) }
    /// A style, fitted to the path.
    public static func style<S: ShapeStyle>(_ style: S) -> Shading { Shading(style: AnyShapeStyle(style)) }
  }

  private func cover(_ path: Path, _ coverage: Coverage, with shading: Shading) {
    add([
      DisplayItem(.path(path, coverage, shading.style.paint(in: environment).fitted(to: path.boundingRect)), at: .zero)
    ])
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

  /// Something that is done to each thing drawn.
  public struct Filter: Sendable {
    fileprivate let effect: @Sendable (EnvironmentValues) -> DisplayItem.Effect?

    /// A blur.
    public static func blur(radius: CGFloat) -> Filter {
      Filter { _ in radius > 0 && radius.isFinite ? .blur(radius: radius) : nil }
    }

    /// A shadow.
    public static func shadow(
      color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> Filter {
      Filter {
        (radius + x + y).isFinite
          ? .shadow(color.rgba(in: $0), radius: max(0, radius), offset: CGPoint(x: x, y: y)) : nil
      }
    }
  }

  /// Has a filter apply to what is drawn from now on, before the filters added so far.
  public mutating func addFilter(_ filter: Filter) {
    if let effect = filter.effect(environment) { effects.append(effect) }
  }
}
