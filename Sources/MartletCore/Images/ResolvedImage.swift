import MartletImages
import MartletSupport
import MartletText

/// An image, loaded and sized for an environment and a font.
@MainActor final class ResolvedImage {
  private enum Content {
    case nothing
    case picture(ImageFile, isTemplate: Bool)
    /// `unit` is the size of a step on the symbol's grid, and `weight` is in such steps.
    case symbol(Symbol, unit: CGFloat, weight: CGFloat, isMirrored: Bool)
  }

  private(set) var size: CGSize = CGSize()
  /// From the top. Nil is the bottom edge.
  private(set) var baseline: CGFloat?
  private let isResizable: Bool
  private var content: Content = .nothing
  private var outlines: (size: CGSize, items: [(Path, Coverage)])?

  init(_ image: Image, font: @autoclosure () -> SizedFont, in environment: EnvironmentValues, _ style: TextEnvironment)
  {
    isResizable = image.isResizable
    switch image.source {
    case .asset(let name, let bundle): loadPicture(name, in: bundle ?? ._app, mode: image.mode, environment)
    case .symbol(let name): loadSymbol(name, font: font(), environment, style)
    }
  }

  private func loadPicture(
    _ name: String, in bundle: Bundle, mode: Image.TemplateRenderingMode?, _ environment: EnvironmentValues
  ) {
    guard let asset = AssetCatalog.of(bundle).image(named: name, for: environment.derived(Appearance.self).assetTraits)
    else {
      return Diagnostics.report("no asset catalog has an image named \"\(name)\"")
    }
    guard let file = ImageFile.at(asset.url) else { return }
    content = .picture(file, isTemplate: mode.map { $0 == .template } ?? asset.isTemplate)
    size = CGSize(width: file.size.width / asset.scale, height: file.size.height / asset.scale)
  }

  private func loadSymbol(_ name: String, font: SizedFont, _ environment: EnvironmentValues, _ style: TextEnvironment) {
    let found: Symbol? = Symbol.named(environment.prefersFilledSymbols ? name + ".fill" : name)
    if found == nil { Diagnostics.report("there is no symbol for \"\(name)\", so a placeholder stands in for it") }
    guard let symbol = found ?? Symbol.named("questionmark.square") else { return }
    let unit: CGFloat = font.request.size / 16 * ([.small: 0.81, .large: 1.28][environment.imageScale] ?? 1)
    // The icons are drawn at a light weight.
    let weight: CGFloat = symbol.isSolid ? 0 : max(0, CGFloat(font.weight - 300) / 400)
    content = .symbol(
      symbol, unit: unit, weight: weight, isMirrored: style.isRightToLeft && Symbol.followsDirection(name))
    let margin: CGFloat = isResizable ? 0 : 2.6
    size = CGSize(
      width: style.roundedUp((symbol.bounds.width + margin) * unit),
      height: style.roundedUp((symbol.bounds.height + margin) * unit))
    if !isResizable { baseline = (size.height + font.capHeight) / 2 }
  }

  /// What draws the image at a size. A symbol or a template is filled with the paint.
  func contents(in size: CGSize, paint: Paint) -> [DisplayItem.Content] {
    guard size.width > 0, size.height > 0 else { return [] }
    switch content {
    case .nothing: return []
    case .picture(let file, let isTemplate): return [.picture(PictureReference(file), size, isTemplate ? paint : nil)]
    case .symbol(let symbol, let unit, let weight, let isMirrored):
      if outlines?.size != size {
        outlines = (size, fit(symbol, unit: unit, weight: weight, isMirrored: isMirrored, in: size))
      }
      return outlines?.items.map { .path($0, $1, paint) } ?? []
    }
  }

  private func fit(_ symbol: Symbol, unit: CGFloat, weight: CGFloat, isMirrored: Bool, in size: CGSize) -> [(
    Path, Coverage
  )] {
    let ink: CGRect = symbol.bounds.outset(by: weight / 2).rect
    // A text that is made smaller to fit takes its symbols with it. A smaller difference is only snapping to pixels.
    let rigid: CGFloat = size.height < self.size.height - 1 ? unit * size.height / self.size.height : unit
    let (x, y): (CGFloat, CGFloat) = isResizable ? (size.width / ink.width, size.height / ink.height) : (rigid, rigid)
    let transform: CGAffineTransform = CGAffineTransform(translationX: size.width / 2, y: size.height / 2)
      .scaledBy(x: isMirrored ? -x : x, y: y).translatedBy(x: -ink.midX, y: -ink.midY)
    return symbol.parts.map { ($0.path.applying(transform), .emboldened($0.style, by: weight * min(x, y))) }
  }
}
