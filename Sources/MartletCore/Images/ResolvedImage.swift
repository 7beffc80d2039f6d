import MartletImages
import MartletText

/// An image, loaded and sized for an environment and a font.
@MainActor final class ResolvedImage {
  private enum Content {
    case nothing
    case picture(ResolvedPicture)
    case symbol(ResolvedSymbol)
    case drawn([DisplayItem])
  }

  private(set) var size: CGSize = CGSize()
  /// From the top. Nil is the bottom edge.
  private(set) var baseline: CGFloat?
  private(set) var isResizable: Bool
  /// Whether a symbol fills any size but its own, though it is not resizable.
  var stretches: Bool = false
  private var content: Content = .nothing

  init(_ image: Image, font: @autoclosure () -> SizedFont, in environment: EnvironmentValues, _ style: TextEnvironment)
  {
    isResizable = image.resizing != nil
    switch image.source {
    case .symbol(let name, let value):
      guard case let font = font(),
        let symbol = ResolvedSymbol(name, variableValue: value, of: image, font: font, environment, style)
      else { return }
      (content, size, baseline) = (
        .symbol(symbol), symbol.size, isResizable ? nil : (symbol.size.height + font.capHeight) / 2
      )
    case .drawn(let drawing):
      var context: GraphicsContext = GraphicsContext(.init(bounds: Bounds(drawing.size)), environment: environment)
      let recording: GraphicsContext.Recording = context.recording
      drawing.renderer(&context)
      (content, size) = (
        .drawn(recording.items.grouped(.opacity(1)).grouped(.clip(Path(recording.bounds.rect), FillStyle()))),
        drawing.size
      )
    case .asset, .picture:
      guard var picture = ResolvedPicture(image, in: environment, weight: font().weight) else { return }
      if picture.isSymbol, case let font = font() {
        // A template is drawn for a font of 100 points.
        let scale: CGFloat = ResolvedSymbol.unit(for: font, environment) * 16 / 100
        picture.size = CGSize(
          width: style.roundedUp(picture.size.width * scale), height: style.roundedUp(picture.size.height * scale))
        if !isResizable { baseline = (picture.size.height + font.capHeight) / 2 }
      }
      (content, size, isResizable) = (.picture(picture), picture.size, picture.isResizable)
    }
  }

  var file: ImageFile? { if case .picture(let picture) = content { picture.file } else { nil } }

  var symbolParts: [Symbol.Part]? { if case .symbol(let symbol) = content { symbol.parts } else { nil } }

  func resolveLayers(in environment: EnvironmentValues) {
    if case .symbol(let symbol) = content { symbol.resolveColors(in: environment) }
  }

  /// The image as something that a painter can repeat.
  func reference(paint: Paint) -> PictureReference {
    let contents: [DisplayItem.Content] = contents(in: size, paint: paint.fitted(to: size))
    if case .picture(let reference, _, nil) = contents.first { return reference }
    return PictureReference(items: contents.map { DisplayItem($0) }, size: size)
  }

  /// What draws the image at a size. A symbol or a template is filled with the paint.
  func contents(in room: CGSize, paint: Paint) -> [DisplayItem.Content] {
    guard room.width > 0, room.height > 0 else { return [] }
    switch content {
    case .nothing: return []
    case .picture(let picture): return picture.contents(in: room, paint: paint)
    case .symbol(let symbol):
      return symbol.contents(in: room, stretches: isResizable || (stretches && room != size), paint: paint)
    case .drawn(let items):
      return [
        .group(.transform(CGAffineTransform(scaleX: room.width / size.width, y: room.height / size.height)), items)
      ]
    }
  }
}
