/// Takes a view out of sight while keeping its state, as a covered page or another tab is.
private struct BackstageModifier: WrappingModifier {
  let isHidden: Bool

  final class Wrapper: WrapperNode, PlainWrapper {
    /// Reaches 1 when the animation that covers the view is over. Until then, it is still drawn.
    var absence: Animated<Double> = Animated(0)

    private var isGone: Bool { isInert && !absence.isAnimating }

    override var isInert: Bool { absence.target == 1 }
    override var childPresence: Presence { isGone ? min(presence, .hidden) : presence }
    override func draw(in builder: DisplayListBuilder) { if !isGone { super.draw(in: builder) } }

    override func animationAdvanced() {
      child.setPresence(childPresence)
      super.animationAdvanced()
    }
  }

  func update(_ node: Wrapper) {
    guard node.isInert != isHidden else { return }
    node.absence.set(isHidden ? 1 : 0, in: node)
    node.child.setPresence(node.childPresence)
    node.setNeedsDisplay()
  }
}

/// Switches off some of the ways in which a view can be perceived or reached.
struct SuppressionModifier: WrappingModifier {
  struct Aspects: OptionSet {
    let rawValue: UInt8

    static let drawing: Aspects = Aspects(rawValue: 1), pointer: Aspects = Aspects(rawValue: 2)
    static let semantics: Aspects = Aspects(rawValue: 4), focus: Aspects = Aspects(rawValue: 8)
    /// The view is hit, but nothing inside it responds.
    static let responding: Aspects = Aspects(rawValue: 16)
    static let appearing: Aspects = Aspects(rawValue: 32)
  }

  let aspects: Aspects

  final class Wrapper: WrapperNode, PlainWrapper {
    var aspects: Aspects = []

    override var isInert: Bool { aspects.contains(.focus) }
    override var childPresence: Presence { aspects.contains(.appearing) ? min(presence, .hidden) : presence }
    override func draw(in builder: DisplayListBuilder) { if !aspects.contains(.drawing) { super.draw(in: builder) } }
    override func hitContent(at point: CGPoint) -> LayoutNode? {
      aspects.contains(.pointer) ? nil : super.hitContent(at: point).map { aspects.contains(.responding) ? self : $0 }
    }

    override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
      if !aspects.contains(.semantics) { super.describe(to: &elements, transform: transform) }
    }
  }

  func update(_ node: Wrapper) {
    if node.aspects != aspects { node.setNeedsDisplay() }
    node.aspects = aspects
  }
}

extension View {
  /// Keeps the view's keyboard shortcuts working, and nothing else of it.
  package func onlyShortcuts() -> some View {
    VStack { self }.modifier(SuppressionModifier(aspects: .appearing)).frame(width: 0, height: 0).hidden()
  }

  package func backstage(_ isHidden: Bool) -> some View { modifier(BackstageModifier(isHidden: isHidden)) }

  /// Keeps the view in sight but out of reach, as under a sheet.
  package func inert(_ isInert: Bool) -> some View {
    modifier(SuppressionModifier(aspects: isInert ? [.pointer, .semantics, .focus] : []))
  }

  /// Leaves only what the view says to assistive technology.
  package func spokenOnly() -> some View { modifier(SuppressionModifier(aspects: [.drawing, .pointer])) }

  /// Sets whether the pointer can hit the view.
  public func allowsHitTesting(_ enabled: Bool) -> some View {
    modifier(SuppressionModifier(aspects: enabled ? [] : .pointer))
  }

  /// Sets whether the view is left out of the tree that tests and assistive technology see.
  public func accessibilityHidden(_ hidden: Bool) -> some View {
    modifier(SuppressionModifier(aspects: hidden ? .semantics : []))
  }
}
