/// Layouts work from the leading edge. Where that is the right one, each frame is mirrored as it is placed, so frames,
/// hit testing and drawing all work from the left.
extension LayoutNode {
  final var isRightToLeft: Bool { scope.isRightToLeft }

  /// Converts a rectangle in this node, either way, between measuring from the leading edge and from the left.
  final func mirrored(_ rect: CGRect) -> CGRect {
    guard isRightToLeft else { return rect }
    return CGRect(
      origin: CGPoint(x: frame.size.width - rect.origin.x - rect.size.width, y: rect.origin.y), size: rect.size)
  }

  final func mirrored(_ insets: EdgeInsets) -> EdgeInsets {
    isRightToLeft
      ? EdgeInsets(top: insets.top, leading: insets.trailing, bottom: insets.bottom, trailing: insets.leading) : insets
  }

  /// The same change as seen in a mirror, for a node of some width.
  final func mirrored(_ transform: CGAffineTransform, width: CGFloat) -> CGAffineTransform {
    guard isRightToLeft else { return transform }
    return CGAffineTransform.mirror(width: width).concatenating(transform).concatenating(.mirror(width: width))
  }

  final func invalidateLayoutThroughout() {
    invalidateLayout()
    forEachChild { $0.invalidateLayoutThroughout() }
  }
}

extension CGAffineTransform {
  static func mirror(width: CGFloat) -> CGAffineTransform {
    CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: width, ty: 0)
  }
}

/// Whether something is mirrored for a layout direction.
public enum LayoutDirectionBehavior: Hashable, Sendable {
  /// Never.
  case fixed
  /// When layouts run that way.
  case mirrors(in: LayoutDirection)

  /// When layouts run from the right.
  public static var mirrors: LayoutDirectionBehavior { .mirrors(in: .rightToLeft) }

  func applies(isRightToLeft: Bool) -> Bool { self == .mirrors(in: isRightToLeft ? .rightToLeft : .leftToRight) }
}

private struct FlipModifier: ViewModifier {
  let behavior: LayoutDirectionBehavior
  @Environment(\.layoutDirection) private var direction: LayoutDirection

  func body(content: Content) -> some View {
    let flips: Bool = behavior.applies(isRightToLeft: direction == .rightToLeft)
    // Content that is flipped whole must not also be laid out mirrored.
    content.environment(\.layoutDirection, flips ? .leftToRight : direction).scaleEffect(x: flips ? -1 : 1)
  }
}

extension View {
  /// Sets when the view is drawn as in a mirror.
  public func layoutDirectionBehavior(_ behavior: LayoutDirectionBehavior) -> some View {
    modifier(FlipModifier(behavior: behavior))
  }

  /// Sets whether the view is drawn as in a mirror where layouts run from the right.
  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    layoutDirectionBehavior(enabled ? .mirrors : .fixed)
  }
}
