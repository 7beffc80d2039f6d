import MartletSupport

/// Connects a page or a sheet with the view that its content asks to zoom out of.
@MainActor package final class ZoomLink: IdentityHashable {
  private let readers: Source = Source()
  var key: MatchKey? { didSet { if key != oldValue { readers.notifyReaders() } } }
  fileprivate weak var surface: ZoomSurfaceModifier.Wrapper?
  fileprivate(set) weak var source: ZoomSourceNode?

  package init() {}

  /// A body that reads this runs again when it changes.
  package var isUsed: Bool {
    readers.noteRead()
    return key != nil
  }
}

extension EnvironmentValues {
  @Entry package var zoomLink: ZoomLink? = nil
}

/// A view that a page zooms out of. The zoom draws it meanwhile.
final class ZoomSourceNode: KeyedNode, PlainWrapper {
  var cornerRadius: CGFloat?
  fileprivate weak var zoomed: LayoutNode?

  override func draw(in builder: DisplayListBuilder) {
    builder.withOpacity(1 - 3 * (zoomed?.motion?.transition?.amount.value ?? 0)) { super.draw(in: builder) }
  }
}

/// Marks the part of a page or a sheet that is fitted to the source.
struct ZoomSurfaceModifier: WrappingModifier {
  let link: ZoomLink
  /// Nil for a page, which covers the unsafe area too.
  let cornerRadius: CGFloat?
  let isOpaque: Bool

  final class Wrapper: WrapperNode, PlainWrapper {
    var cornerRadius: CGFloat?
    var isOpaque: Bool = true
  }

  func update(_ node: Wrapper) { (link.surface, node.cornerRadius, node.isOpaque) = (node, cornerRadius, isOpaque) }
}

extension View {
  package func zoomSurface(_ link: ZoomLink, cornerRadius: CGFloat? = nil, isOpaque: Bool = true) -> some View {
    modifier(ZoomSurfaceModifier(link: link, cornerRadius: cornerRadius, isOpaque: isOpaque))
  }
}

/// One frame of a zoom, in the coordinates of the node that comes or goes. A window opens from the source's frame to the
/// surface's. Both are scaled to fill it, and the surface fades in over the source.
@MainActor struct Zoom {
  private let node: LayoutNode
  private let source: ZoomSourceNode?
  private let whole: CGRect
  private let window: CGRect
  private let radius: CGFloat
  private let isPage: Bool
  private let isOpaque: Bool
  let opacity: Double

  init?(_ node: LayoutNode, link: ZoomLink, amount: Double) {
    guard let key = link.key, let surface = link.surface, let parent = node.layoutParent else { return nil }
    if link.source?.key != key || link.source?.isPlaced != true {
      link.source =
        KeyedNode.nodes(for: key, in: node.graph).last { candidate in
          !candidate.ancestry.contains { $0 === node } && candidate.viewport.intersects(Bounds(candidate.frame.size))
        } as? ZoomSourceNode
    }
    (self.node, source, isPage, isOpaque) = (node, link.source, surface.cornerRadius == nil, surface.isOpaque)
    source?.zoomed = node
    let margins: EdgeInsets = isPage ? node.inheritedSafeRegion.insets(of: Bounds(node.frame.size)) : EdgeInsets()
    whole = CGRect(origin: .zero, size: surface.presentedFrame.size).inset(by: margins.negated).applying(
      surface.transform(to: node, isPresented: true))
    guard whole.width > 0, whole.height > 0 else { return nil }
    let toWindow: CGAffineTransform = CGAffineTransform(
      translationX: node.presentedFrame.minX, y: node.presentedFrame.minY
    )
    .concatenating(parent.transform(isPresented: true))
    let start: CGRect =
      source.map {
        CGRect(origin: .zero, size: $0.presentedFrame.size).applying(
          $0.transform(isPresented: true).concatenating(toWindow.inverted()))
      }
      ?? whole.insetBy(dx: whole.width * 0.2, dy: whole.height * 0.2)
    window = Vector4(whole).interpolated(towards: Vector4(start), amount: amount).rect
    let open: Double = surface.cornerRadius ?? 30 * (amount * 12).clamped(0, 1)
    radius = max(
      0, open.interpolated(towards: source?.cornerRadius ?? min(start.width, start.height, 28) / 2, amount: amount))
    opacity = UnitCurve.easeInOut.value(at: (1 - amount) / (isPage ? 0.5 : 0.25))
  }

  /// Makes a rectangle cover the window, with their tops level.
  private func fill(_ rect: CGRect) -> CGAffineTransform {
    let scale: CGFloat = max(window.width / rect.width, window.height / rect.height)
    return CGAffineTransform(translationX: window.midX, y: window.minY).scaledBy(x: scale, y: scale).translatedBy(
      x: -rect.midX, y: -rect.minY)
  }

  var transform: CGAffineTransform { fill(whole) }

  func draw(in builder: DisplayListBuilder) {

    // Each picture is there even while it is clear, so that it is made before anything moves.
    if let source, case let size = source.presentedFrame.size, size.width > 0, size.height > 0 {
      let items: [DisplayItem] = builder.recordApart(showing: Bounds(size)) { source.child.render(in: builder) }
      let scale: CGFloat = (isPage ? max : min)(window.width / size.width, window.height / size.height)
      let tile: CGRect = CGRect(
        x: window.midX - size.width * scale / 2, y: window.minY, width: size.width * scale, height: size.height * scale)
      builder.add(
        .still(
          Still(
            items, area: CGRect(origin: .zero, size: size), frame: tile, window: window, cornerRadius: radius,
            opacity: isPage && opacity < 1 ? 1 : 1 - opacity)))
    }
    guard isOpaque else {
      // Glass needs what is behind it, so it cannot be a picture.
      return builder.withOpacity(opacity) {
        builder.withEffect(.clip(Path(roundedRect: window, cornerRadius: radius), FillStyle())) {
          builder.withTransform(transform) { node.draw(in: builder) }
        }
      }
    }

    let items: [DisplayItem] = builder.recordApart(showing: Bounds(whole)) { node.draw(in: builder) }
    builder.add(
      .still(
        Still(
          items, area: whole, frame: whole.applying(transform), window: window, cornerRadius: radius, opacity: opacity,
          isOpaque: true)))
  }
}
