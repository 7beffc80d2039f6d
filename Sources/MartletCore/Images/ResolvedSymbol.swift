import MartletImages
import MartletSupport
import MartletText

/// A symbol, sized and coloured for an environment and a font.
@MainActor final class ResolvedSymbol {
  let size: CGSize
  private let symbol: Symbol
  private let ink: CGRect
  /// The size of a step on the symbol's grid.
  private let unit: CGFloat
  /// In such steps.
  private let weight: CGFloat
  private let isMirrored: Bool
  private let variableValue: Double?
  private let ownMode: SymbolRenderingMode?
  private var mode: SymbolRenderingMode = .monochrome
  /// For each layer, where that is not the foreground's.
  private var paints: [Paint?] = []
  private var outlines: (size: CGSize, stretches: Bool, items: [(Path, Coverage)])?

  static func unit(for font: SizedFont, _ environment: EnvironmentValues) -> CGFloat {
    font.request.size / 16 * ([.small: 0.81, .large: 1.28][environment.imageScale] ?? 1)
      * environment.symbolMagnification
  }

  init?(
    _ name: String, variableValue: Double?, of image: Image, font: SizedFont, _ environment: EnvironmentValues,
    _ style: TextEnvironment
  ) {
    let found: Symbol? = Symbol.named(environment.symbolVariants.applied(to: name)) ?? Symbol.named(name)
    if found == nil {
      Diagnostics.report("there is no symbol for \"\(name)\", so a placeholder stands in for it")
      Lacks.note(.symbol, name)
    }
    guard let symbol = found ?? Symbol.named("questionmark.square") else { return nil }
    // The icons are drawn at a light weight.
    (self.symbol, unit, weight) = (
      symbol, Self.unit(for: font, environment), CGFloat(font.weight - 300) / (font.weight < 300 ? 320 : 440)
    )
    (isMirrored, self.variableValue) = (style.isRightToLeft && Symbol.followsDirection(name), variableValue)
    ownMode = image.symbolMode ?? (image.mode == .original ? .multicolor : nil)
    let (bounds, margin): (Bounds, CGFloat) = (symbol.bounds, image.resizing == nil ? 2.6 : 0)
    ink = bounds.outset(by: symbol.parts.allSatisfy(\.isSolid) ? 0 : max(0, weight) / 2).rect
    size = CGSize(
      width: style.roundedUp((bounds.width + margin) * unit), height: style.roundedUp((bounds.height + margin) * unit))
    resolveColors(in: environment)
  }

  var parts: [Symbol.Part] { mode == .monochrome ? symbol.parts : symbol.layers }

  func resolveColors(in environment: EnvironmentValues) {
    let count: Int = environment.foreground?.styles.count ?? 1
    mode = ownMode ?? environment.symbolRenderingMode ?? (count > 1 ? .palette : .monochrome)
    // With one colour for all its layers, a mark would not show on its shape.
    if (mode == .palette && count < 2) || (mode == .multicolor && symbol.layers.allSatisfy { $0.color == nil }) {
      mode = .monochrome
    }
    outlines = nil
    paints = parts.map { part in
      if mode == .palette, part.layer > 0 { return HierarchicalShapeStyle(level: part.layer).paint(in: environment) }
      return mode == .multicolor ? part.color.flatMap { Color.system[$0] }?.paint(in: environment) : nil
    }
  }

  func contents(in room: CGSize, stretches: Bool, paint: Paint) -> [DisplayItem.Content] {
    if outlines?.size != room || outlines?.stretches != stretches {
      outlines = (room, stretches, fit(room, stretches: stretches))
    }
    let hasHierarchy: Bool = mode == .hierarchical && parts.contains { $0.layer == 0 }
    return zip(zip(parts, paints), outlines?.items ?? []).map { look, outline in
      let isLit: Bool = look.0.threshold.map { variableValue ?? 1 > $0 } ?? true
      let strength: Float = !isLit ? 0.3 : hasHierarchy && look.0.layer > 0 ? (look.0.isSolid ? 0.3 : 0.5) : 1
      return .path(outline.0, outline.1, (look.1?.fitted(to: room) ?? paint).opacity(strength))
    }
  }

  private func fit(_ room: CGSize, stretches: Bool) -> [(Path, Coverage)] {
    // A text that is made smaller to fit takes its symbols with it. A smaller difference is only snapping to pixels.
    let rigid: CGFloat = room.height < size.height - 1 ? unit * room.height / size.height : unit
    let (x, y): (CGFloat, CGFloat) = stretches ? (room.width / ink.width, room.height / ink.height) : (rigid, rigid)
    let transform: CGAffineTransform = CGAffineTransform(translationX: room.width / 2, y: room.height / 2)
      .scaledBy(x: isMirrored ? -x : x, y: y).translatedBy(x: -ink.midX, y: -ink.midY)
    return parts.map { ($0.path.applying(transform), $0.coverage(weight: weight, scale: min(x, y))) }
  }
}
