import CGTK
import MartletCore
import MartletPaint

/// Shows display lists as render nodes, which any of GSK's renderers can draw.
///
/// No node can read what is behind it. So where there is glass or a blend mode, Cairo paints a *patch* of the whole
/// picture, which lies over the nodes.
@MainActor final class NodePresenter: Presenter {
  private let widget: Widget
  private let painter: NodePainter = NodePainter()
  private var shown: (items: [DisplayItem], surface: Bounds, scale: CGFloat)?
  private var patches: [Bounds: RenderNode] = [:]
  private var root: RenderNode?

  init(_ widget: Widget) { self.widget = widget }

  func takeNodes() -> [RenderNode] { root.map { [$0] } ?? [] }

  func show(_ items: [DisplayItem], size: CGSize, scale: CGFloat) {
    let toPixels: CGAffineTransform = CGAffineTransform(scaleX: scale, y: scale)
    let surface: Bounds = Bounds(size).applying(toPixels)
    let old: [DisplayItem]? = shown?.surface == surface && shown?.scale == scale ? shown?.items : nil
    let damage: Damage = Damage(from: old, to: items, surface: surface, scale: scale, maySlide: false)
    guard !damage.rectangles.isEmpty else { return }
    shown = (items, surface, scale)

    var areas: [Bounds] = (items.backdrops + items.blends).map { $0.pixels(at: scale).intersection(surface) }.joined
    // The nodes would show through a patch that is not opaque.
    if !areas.isEmpty, items.lastCover(in: Bounds(size), atLeast: Bounds(size).area) == nil { areas = [surface] }
    let new: [RenderNode] = areas.map { area in
      if let patch = patches[area], !damage.rectangles.contains(where: area.intersects) { return patch }
      return .texture(Painter.bitmap(of: items, transform: toPixels, pixels: area, scale: scale), in: area)
    }
    patches = Dictionary(uniqueKeysWithValues: zip(areas, new))
    let scene: [RenderNode] = areas == [surface] ? [] : painter.frame(of: items, surface: surface, scale: scale)
    root = RenderNode.container(scene + new)?.clipped(to: surface, radii: [])
      .moved(by: .zero, scale: CGSize(width: 1 / scale, height: 1 / scale))
    gtk_widget_queue_draw(widget)
  }
}
