import CGTK
import MartletCore

/// One way of getting a widget's display lists onto the screen.
@MainActor protocol Presenter: AnyObject {
  init(_ widget: Widget)

  /// Takes the next frame, and asks GTK to show it.
  func show(_ items: [DisplayItem], size: CGSize, scale: CGFloat)

  /// What GTK is to draw for the widget now.
  func takeNodes() -> [RenderNode]

  /// Undoes whatever it did to the window.
  func close()
}

extension Presenter {
  func close() {}
}

extension Widget {
  /// The quickest way that is right for this widget. Guests are GTK widgets within it.
  @MainActor func presenterType(isEmbedded: Bool, hasGuests: Bool) -> any Presenter.Type {
    guard !isEmbedded, let renderer = gtk_widget_get_native(self).flatMap(gtk_native_get_renderer),
      renderer.typeName == "GskCairoRenderer"
    else { return NodePresenter.self }
    return !hasGuests && X11Presenter.suits(self) ? X11Presenter.self : CairoPresenter.self
  }
}

extension Bitmap {
  /// The pixels of a Cairo image, whose reference it takes over.
  convenience init(taking image: OpaquePointer) {
    self.init(
      width: Int(cairo_image_surface_get_width(image)), height: Int(cairo_image_surface_get_height(image)),
      borrowing: cairo_image_surface_get_data(image).cast()
    ) { cairo_surface_destroy(image) }
  }
}
