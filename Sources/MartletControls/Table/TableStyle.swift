import MartletCore

/// One of the built-in looks of a table. They differ in whether every other row is shaded.
public struct TableStyle: Sendable {
  fileprivate let stripes: Bool

  /// Every other row is shaded.
  public static let automatic: Self = Self(stripes: true), inset: Self = automatic, bordered: Self = automatic
  /// Every other row is shaded, or none is.
  public static func inset(alternatesRowBackgrounds: Bool) -> Self { Self(stripes: alternatesRowBackgrounds) }
  /// Every other row is shaded, or none is.
  public static func bordered(alternatesRowBackgrounds: Bool) -> Self { Self(stripes: alternatesRowBackgrounds) }
}

extension View {
  /// Sets how the tables in this view look.
  public func tableStyle(_ style: TableStyle) -> some View {
    alternatingRowBackgrounds(style.stripes ? .automatic : .disabled)
  }
}
