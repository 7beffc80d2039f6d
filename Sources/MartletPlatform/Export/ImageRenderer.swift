import MartletCore
import MartletImages
import MartletPaint
import MartletSupport

/// Draws a view into an image or a document, at once and with no display.
@MainActor public final class ImageRenderer<Content: View> {
  /// The view.
  public var content: Content
  /// The size that the view is offered. By default it has its ideal size.
  public var proposedSize: ProposedViewSize = .unspecified
  /// Pixels per point.
  public var scale: CGFloat = 1
  /// Whether the image is black where the view draws nothing, rather than clear.
  public var isOpaque: Bool = false

  /// Creates a renderer.
  public init(content: Content) { self.content = content }

  package func snapshot(scale: CGFloat) -> Snapshot? {
    guard scale > 0, scale.isFinite else { return nil }
    return Snapshot(
      content.background(isOpaque ? Color.black : .clear), proposal: proposedSize, traits: .forExport(scale: scale))
  }

  /// The view's pixels, or nil if it has no size or is too large.
  public var cgImage: CGImage? {
    guard let snapshot = snapshot(scale: scale) else { return nil }
    let (width, height): (CGFloat, CGFloat) = (snapshot.size.width * scale, snapshot.size.height * scale)
    guard max(width, height) <= CGFloat(Bitmap.maximumSide), width * height <= 16_384 * 16_384 else {
      Diagnostics.report("an image of \(width) by \(height) pixels is too large to render")
      return nil
    }
    let framebuffer: Framebuffer = Framebuffer(size: snapshot.size, scale: scale)
    framebuffer.show(snapshot.items)
    return CGImage(ImageFile(framebuffer.bitmap))
  }

  /// The view as an image, or nil if it has no size or is too large.
  public var uiImage: UIImage? { cgImage.map { UIImage($0, scale: scale) } }

  /// Hands over the view's size, and a function that draws it into a PDF. `rasterizationScale` is the least pixels per
  /// point that images are chosen for.
  public func render(rasterizationScale: CGFloat = 1, renderer: (CGSize, (CGContext) -> Void) -> Void) {
    let snapshot: Snapshot? = snapshot(scale: max(rasterizationScale, Document.resolution))
    renderer(snapshot?.size ?? .zero) { context in if let snapshot { context.draw(snapshot) } }
  }
}

extension WindowTraits {
  package static func forExport(scale: CGFloat) -> WindowTraits {
    var traits: WindowTraits = WindowTraits(size: CGSize(width: 402, height: 874))
    (traits.scale, traits.platform) = (scale, UserSettings.device == .mac ? .macos : .ios)
    return traits
  }
}
