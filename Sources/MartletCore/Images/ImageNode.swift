import MartletImages
import MartletSupport
import MartletText

final class ImageNode: LayoutNode {
  private enum Content {
    case nothing
    case picture(ImageFile, isTemplate: Bool)
    /// `unit` is the size of a step on the symbol's grid, and `weight` is in such steps.
    case symbol(Symbol, unit: CGFloat, weight: CGFloat)
  }

  var image: Image
  private var content: Content = .nothing
  private var naturalSize: CGSize = CGSize()
  private var baseline: CGFloat?
  private var paint: AnimatedPaint = AnimatedPaint(.color(RGBA(hex: 0, alpha: 0)))
  private var outlines: (size: CGSize, items: [(Path, Coverage)])?

  init(_ image: Image, _ context: NodeContext) {
    self.image = image
    super.init(context)
    update()
  }

  override func update() {
    (content, naturalSize, baseline, outlines) = (.nothing, CGSize(), nil, nil)
    track {
      let style: TextEnvironment = environment.derived(TextEnvironment.self)
      paint.set(style.paint, in: self)
      switch image.source {
      case .asset(let name, let bundle): loadPicture(name, in: bundle ?? ._app)
      case .symbol(let name): loadSymbol(name, style: style)
      }
    }
    if layoutParent != nil || isPlaced { invalidateLayout() }
  }

  private func loadPicture(_ name: String, in bundle: Bundle) {
    guard let asset = AssetCatalog.of(bundle).image(named: name, for: environment.derived(Appearance.self).assetTraits)
    else {
      return Diagnostics.report("no asset catalog has an image named \"\(name)\"")
    }
    guard let file = ImageFile.at(asset.url) else { return }
    content = .picture(file, isTemplate: image.mode.map { $0 == .template } ?? asset.isTemplate)
    naturalSize = CGSize(width: file.size.width / asset.scale, height: file.size.height / asset.scale)
  }

  private func loadSymbol(_ name: String, style: TextEnvironment) {
    let found: Symbol? = Symbol.named(environment.prefersFilledSymbols ? name + ".fill" : name)
    if found == nil { Diagnostics.report("there is no symbol for \"\(name)\", so a placeholder stands in for it") }
    guard let symbol = found ?? Symbol.named("questionmark.square") else { return }
    let font: SizedFont = style.font()
    let unit: CGFloat = font.request.size / 16 * ([.small: 0.81, .large: 1.28][environment.imageScale] ?? 1)
    // The icons are drawn at a light weight.
    content = .symbol(symbol, unit: unit, weight: symbol.isSolid ? 0 : max(0, CGFloat(font.request.weight - 300) / 400))
    let margin: CGFloat = image.isResizable ? 0 : 2.6
    naturalSize = CGSize(
      width: style.roundedUp((symbol.bounds.width + margin) * unit),
      height: style.roundedUp((symbol.bounds.height + margin) * unit))
    if !image.isResizable { baseline = (naturalSize.height + font.capHeight) / 2 }
  }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    image.isResizable ? proposal.replacingUnspecifiedDimensions(by: naturalSize) : naturalSize
  }

  override func explicitGuide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    key.isBaseline ? baseline : nil
  }

  override var contentBounds: Bounds { Bounds(presentedFrame.size).outset(by: 1) }

  override func draw(in builder: DisplayListBuilder) {
    let size: CGSize = builder.snappedRect(presentedFrame.size).size
    guard size.width > 0, size.height > 0 else { return }
    switch content {
    case .nothing: break
    case .picture(let file, let isTemplate):
      builder.add(.picture(PictureReference(file), size, isTemplate ? paint.value.fitted(to: size) : nil))
    case .symbol(let symbol, let unit, let weight):
      if outlines?.size != size { outlines = (size, fit(symbol, unit: unit, weight: weight, in: size)) }
      for (path, coverage) in outlines?.items ?? [] { builder.add(.path(path, coverage, paint.value.fitted(to: size))) }
    }
  }

  private func fit(_ symbol: Symbol, unit: CGFloat, weight: CGFloat, in size: CGSize) -> [(Path, Coverage)] {
    let ink: CGRect = symbol.bounds.outset(by: weight / 2).rect
    let (x, y): (CGFloat, CGFloat) =
      image.isResizable ? (size.width / ink.width, size.height / ink.height) : (unit, unit)
    let transform: CGAffineTransform = CGAffineTransform(translationX: size.width / 2, y: size.height / 2).scaledBy(
      x: x, y: y
    ).translatedBy(x: -ink.midX, y: -ink.midY)
    return symbol.parts.map { ($0.path.applying(transform), .emboldened($0.style, by: weight * min(x, y))) }
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? { self }

  override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    guard let label = image.label else { return }
    var element: SemanticElement = SemanticElement(role: .image, node: self, transform: transform)
    element.text = label.string(in: environment)
    elements.append(element)
  }
}
