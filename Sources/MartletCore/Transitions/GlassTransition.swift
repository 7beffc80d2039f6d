/// How a pane of glass comes and goes.
public struct GlassEffectTransition: Equatable, Sendable {
  fileprivate let morphs: Bool
  fileprivate let fades: Bool

  /// It flows out of the pane that had its identifier, or else out of the nearest one.
  public static let matchedGeometry: Self = Self(morphs: true, fades: true)
  /// It fades where it is.
  public static let materialize: Self = Self(morphs: false, fades: true)
  /// It comes and goes at once.
  public static let identity: Self = Self(morphs: false, fades: false)
}

/// A pane that stays solid while it changes size, though its content fades.
@MainActor protocol MorphingPane: LayoutNode {
  var isMorphing: Bool { get set }
}

extension MorphingPane {
  /// Animates, about its centre, from a size or to it.
  func morph(_ size: CGSize, isLeaving: Bool) {
    guard let animation = transaction.animation else { return }
    let own: CGRect = frame
    let other: CGRect = own.insetBy(dx: (own.width - size.width) / 2, dy: (own.height - size.height) / 2)
    if isLeaving {
      frame = other
      // Should it come back, its parent gives it its size again.
      layoutParent?.needsLayout = true
    }
    makeMotion().frame.add(Vector4(isLeaving ? own : other) - Vector4(frame), with: animation, in: self)
    isMorphing = true
    setNeedsDisplay()
  }
}

private struct GlassIdentity: ViewModifier {
  let key: MatchKey?
  @Environment(\.glassMorphs) private var morphs: Bool
  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  func body(content: Content) -> some View { content.matchedGlass(morphs && !reducesMotion ? key : nil) }
}

extension EnvironmentValues {
  @Entry fileprivate var glassMorphs: Bool = true
}

extension View {
  /// Names this view's glass, so that it flows from and into other panes as views come and go in a `GlassEffectContainer`.
  public func glassEffectID(_ id: (some Hashable & Sendable)?, in namespace: Namespace.ID) -> some View {
    modifier(GlassIdentity(key: id.map { MatchKey(id: $0, namespace: namespace, purpose: .glass) }))
  }

  /// Sets how the glass that is named in this view comes and goes.
  public func glassEffectTransition(_ transition: GlassEffectTransition) -> some View {
    environment(\.glassMorphs, transition.morphs).transition(transition.fades ? .opacity : .identity)
  }
}
