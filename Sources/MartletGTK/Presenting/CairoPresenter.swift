import CGTK
import MartletCore
import MartletPaint

/// Shows a framebuffer through GSK's Cairo renderer.
///
/// GTK redraws where this frame's render nodes differ from the last one's. The framebuffer sits in one long-lived node,
/// which reads the pixels in place because Cairo copies a recorded surface only when it is told of a change. An empty
/// node over each damaged rectangle supplies the difference.
@MainActor final class CairoPresenter: Presenter {
  private let widget: Widget
  private var picture: (framebuffer: Framebuffer, size: CGSize, node: RenderNode)?
  private var damage: [Bounds] = []

  init(_ widget: Widget) { self.widget = widget }

  func show(_ items: [DisplayItem], size: CGSize, scale: CGFloat) {
    if picture?.size != size || picture?.framebuffer.scale != scale { replacePicture(size: size, scale: scale) }
    guard let painted = picture?.framebuffer.show(items), !painted.isEmpty else { return }
    damage += painted.map { $0.applying(CGAffineTransform(scaleX: 1 / scale, y: 1 / scale)).integral }
    gtk_widget_queue_draw(widget)
  }

  func takeNodes() -> [RenderNode] {
    picture.map { [$0.node] + exchange(&damage, with: []).map(RenderNode.cairo) } ?? []
  }

  private func replacePicture(size: CGSize, scale: CGFloat) {
    let image: OpaquePointer = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, Int32(size.width * scale), Int32(size.height * scale))
    let node: RenderNode = .cairo(Bounds(size))
    let context: OpaquePointer = gsk_cairo_node_get_draw_context(node.pointer)
    cairo_scale(context, 1 / scale, 1 / scale)
    cairo_set_source_surface(context, image, 0, 0)
    cairo_paint(context)
    cairo_destroy(context)
    (picture, damage) = ((Framebuffer(Bitmap(taking: image), scale: scale), size, node), [])
  }
}
