/// A pane that blurs what is behind it, and catches the light at its rim.
public struct Glass: Equatable, Sendable {
  fileprivate enum Variant {
    case regular, clear, identity
  }

  fileprivate let variant: Variant
  fileprivate var tint: Color?
  fileprivate var isInteractive: Bool = false

  /// Frosted, so that text on it can be read over anything.
  public static let regular: Glass = Glass(variant: .regular)
  /// Nearly clear, for use over pictures.
  public static let clear: Glass = Glass(variant: .clear)
  /// No glass.
  public static let identity: Glass = Glass(variant: .identity)

  /// The glass in a colour.
  public func tint(_ color: Color?) -> Glass { Glass(variant: variant, tint: color, isInteractive: isInteractive) }

  /// The glass, lighting up under the pointer.
  public func interactive(_ isEnabled: Bool = true) -> Glass {
    Glass(variant: variant, tint: tint, isInteractive: isEnabled)
  }
}

/// One piece of glass, as it is tagged in a display list.
struct GlassPane: Hashable {
  struct Look: Hashable {
    var blur: CGFloat
    var fill: RGBA, rim: RGBA, edge: RGBA, shadow: RGBA
  }

  var path: Path
  var look: Look
  var union: AnyHashable?
  /// Whether it stays solid while a transition fades its view.
  var isMorphing: Bool = false

  var item: DisplayItem {
    let box: Bounds = path.hull
    func line(_ width: CGFloat, _ paint: Paint) -> DisplayItem {
      DisplayItem(.path(path, .stroke(StrokeStyle(lineWidth: width, lineJoin: .round)), paint))
    }
    // The light comes from the top left, and is caught again at the opposite corner.
    let shine: Paint = .linear(
      [(1, 0), (0.35, 0.4), (0.35, 0.6), (0.8, 1)].map { ColorStop(look.rim.opacity($0), at: $1) },
      start: CGPoint(x: box.minX + box.width / 2 - box.height / 4, y: box.minY),
      end: CGPoint(x: box.minX + box.width / 2 + box.height / 4, y: box.maxY))
    let pane: DisplayItem = DisplayItem(.path(path, .fill(FillStyle()), .backdrop(blur: look.blur, tint: look.fill)))
    let solid: [DisplayItem] = [DisplayItem(.path(path, .fill(FillStyle()), .color(RGBA(hex: 0))))]
    let shadow: [DisplayItem] =
      Shadow(look.shadow, radius: 9, x: 0, y: 3, placement: .alone).map { solid.grouped(.shadow($0)) } ?? []
    return DisplayItem(
      .group(
        .tag(self), shadow + [line(1, .color(look.edge)), pane] + [line(2, shine)].grouped(.clip(path, FillStyle()))))
  }
}

private struct GlassSurface<Outline: Shape>: UnaryView {
  let glass: Glass
  let shape: Outline
  let isLit: Bool

  final class ViewNode: LayoutNode, MorphingPane {
    var isMorphing: Bool = false
    var view: GlassSurface
    var outline: AnimatedShape<Outline>
    private var look: GlassPane.Look?
    private var fill: AnimatedPaint = AnimatedPaint(.color(RGBA(hex: 0, alpha: 0)))
    private var union: AnyHashable?

    init(_ view: GlassSurface, _ context: NodeContext) {
      (self.view, outline) = (view, AnimatedShape(view.shape))
      super.init(context)
      update()
    }

    override func update() {
      let old: (GlassPane.Look?, AnyHashable?) = (look, union)
      track { (look, union) = (view.look(in: environment), environment.glassUnion?.id) }
      if let look { fill.set(.color(look.fill), in: self) }
      if old != (look, union) { setNeedsDisplay() }
    }

    override func size(for proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
    override var contentBounds: Bounds { Bounds(presentedFrame.size).outset(by: 28) }

    override func draw(in builder: DisplayListBuilder) {
      guard var look, case .color(let color) = fill.value else { return }
      look.fill = color
      isMorphing = isMorphing && isInTransition
      builder.add([
        GlassPane(
          path: outline.path(in: builder.snappedRect(presentedFrame.size), of: self), look: look, union: union,
          isMorphing: isMorphing
        )
        .item
      ])
    }

    override func hitContent(at point: CGPoint) -> LayoutNode? {
      look != nil && outline.path(in: CGRect(origin: .zero, size: presentedFrame.size), of: self).contains(point)
        ? self : nil
    }
  }

  private func look(in environment: EnvironmentValues) -> GlassPane.Look? {
    guard glass.variant != .identity else { return nil }
    let (appearance, isClear): (Appearance, Bool) = (environment.derived(Appearance.self), glass.variant == .clear)
    var fill: RGBA = RGBA(
      hex: appearance.isDark ? 0x262628 : 0xFFFFFF,
      alpha: appearance.hasIncreasedContrast ? 0.94 : isClear ? 0.14 : 0.68)
    if var tint = glass.tint?.rgba(in: environment) {
      let strength: Float = tint.alpha
      tint.alpha = isClear ? 0.5 : 0.88
      fill = fill.mixed(with: tint, by: strength, isPerceptual: false)
    }
    if isLit { fill = fill.mixed(with: RGBA(hex: 0xFFFFFF), by: appearance.isDark ? 0.08 : 0.25, isPerceptual: false) }
    return GlassPane.Look(
      blur: isClear ? 2 : 7, fill: fill,
      rim: RGBA(hex: 0xFFFFFF, alpha: isClear || glass.tint != nil ? 0.65 : appearance.isDark ? 0.28 : 1),
      edge: RGBA(hex: 0, alpha: appearance.pick([0.07, 0.2, 0.5, 0.5])),
      shadow: RGBA(hex: 0, alpha: isClear ? 0.06 : appearance.isDark ? 0.22 : 0.1))
  }

  func makeNode(_ context: NodeContext) -> ViewNode { ViewNode(self, context) }

  func update(node: ViewNode) {
    node.view = self
    node.outline.set(shape, in: node)
    node.update()
  }
}

private struct GlassModifier<Outline: Shape>: ViewModifier {
  let glass: Glass
  let shape: Outline
  @State private var isHovered: Bool = false

  func body(content: Content) -> some View {
    content.background { GlassSurface(glass: glass, shape: shape, isLit: isHovered && glass.isInteractive) }
      .interaction { if glass.isInteractive { $0.onHover = { isHovered = $0 } } }
  }
}

private struct GlassUnion: Hashable, @unchecked Sendable {
  let id: AnyHashable
}

extension EnvironmentValues {
  @Entry fileprivate var glassUnion: GlassUnion? = nil
}

extension View {
  /// Puts the view on a pane of glass.
  public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View {
    modifier(GlassModifier(glass: glass, shape: shape))
  }

  /// Has this view share one pane with all the others of its `GlassEffectContainer` that have the same identifier.
  public func glassEffectUnion(id: (some Hashable & Sendable)?, namespace: Namespace.ID) -> some View {
    environment(\.glassUnion, id.map { GlassUnion(id: [AnyHashable($0), AnyHashable(namespace)]) })
  }
}
