/// An image, or a part of one, repeated to fill a shape.
public struct ImagePaint: ShapeStyle, Equatable {
  /// The image.
  public var image: Image
  /// The part that is repeated, in fractions of the whole.
  public var sourceRect: CGRect
  /// How much it is enlarged.
  public var scale: CGFloat

  /// Creates the style.
  public init(image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1) {
    (self.image, self.sourceRect, self.scale) = (image, sourceRect, scale)
  }

  public func _paint(in context: _StyleContext) -> _Paint {
    let part: Bounds = Bounds(sourceRect.standardized).intersection(Bounds(minX: 0, minY: 0, maxX: 1, maxY: 1))
    // As the foreground style, it would otherwise be asked to colour its own symbol.
    var plain: EnvironmentValues = context.environment
    plain.foreground = nil
    nonisolated(unsafe) let environment: EnvironmentValues = plain
    let paint: Paint? = MainActor.assumeIsolated {
      let style: TextEnvironment = TextEnvironment(environment)
      let resolved: ResolvedImage = ResolvedImage(image, font: style.font(), in: environment, style)
      guard !part.isEmpty, resolved.size.width > 0, resolved.size.height > 0 else { return nil }
      var reference: PictureReference = resolved.reference(paint: style.paint)
      reference.part = part.rect
      return .pattern(
        reference,
        tile: CGRect(
          x: 0, y: 0, width: resolved.size.width * part.width * scale,
          height: resolved.size.height * part.height * scale), repeats: true)
    }
    return _Paint(paint ?? .color(RGBA(hex: 0, alpha: 0)))
  }
}

extension ShapeStyle where Self == ImagePaint {
  /// An image, or a part of one, repeated.
  public static func image(
    _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
  ) -> ImagePaint {
    ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
  }
}
