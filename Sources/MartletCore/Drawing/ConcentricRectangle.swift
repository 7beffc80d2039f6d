extension Edge {
  /// A corner of a rectangle.
  public enum Corner: CaseIterable, Sendable {
    case topLeading, topTrailing, bottomLeading, bottomTrailing

    /// How round a corner is.
    public struct Style: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
      fileprivate var radius: CGFloat
      fileprivate var isConcentric: Bool = false

      public init(floatLiteral value: Double) { radius = value }
      public init(integerLiteral value: Int) { radius = CGFloat(value) }

      /// It shares its centre with the container's corner.
      public static var concentric: Style { concentric(minimum: nil) }

      /// It shares its centre with the container's corner, and has at least another style's radius.
      public static func concentric(minimum: Style?) -> Style {
        var style: Style = minimum ?? 0
        style.isConcentric = true
        return style
      }

      /// It has a radius.
      public static func fixed(_ radius: CGFloat) -> Style { Style(floatLiteral: radius) }
    }
  }
}

/// A rectangle whose corners follow those of its container's shape.
public struct ConcentricRectangle: Shape {
  private let style: Edge.Corner.Style

  /// Creates the shape. Its four corners are always alike.
  public init(corners: Edge.Corner.Style = .concentric, isUniform: Bool = false) { style = corners }

  public func path(in rect: CGRect) -> Path {
    let own: Path = RoundedRectangle(cornerRadius: style.radius).path(in: rect)
    guard style.isConcentric, case let following = ContainerRelativeShape().path(in: rect) else { return own }
    // The rounder of the two leaves more of the corner out.
    let depths: some Sequence<CGFloat> = stride(from: 0.25, to: min(rect.width, rect.height) / 2, by: 0.5)
    let first: CGPoint? = depths.lazy.map { CGPoint(x: rect.minX + $0, y: rect.minY + $0) }.first { own.contains($0) }
    return first.map { following.contains($0) } == true ? own : following
  }
}

extension Shape where Self == ConcentricRectangle {
  /// A rectangle whose corners may follow those of its container's shape.
  public static func rect(corners: Edge.Corner.Style, isUniform: Bool = false) -> Self {
    Self(corners: corners, isUniform: isUniform)
  }
}
