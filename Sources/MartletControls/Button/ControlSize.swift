import MartletCore

/// How large controls are.
public enum ControlSize: CaseIterable, Comparable, Hashable, Sendable {
  case mini, small, regular, large, extraLarge
}

/// The outline of a button that has one.
public struct ButtonBorderShape: Equatable, InsettableShape {
  private enum Kind: Equatable {
    case capsule, circle
    case rounded(CGFloat)
  }

  private let kind: Kind
  private var inset: CGFloat = 0

  /// A capsule.
  public static let automatic: Self = Self(kind: .capsule), capsule: Self = Self(kind: .capsule)
  /// A circle.
  public static let circle: Self = Self(kind: .circle)
  /// A rectangle with round corners.
  public static let roundedRectangle: Self = roundedRectangle(radius: 9)
  /// A rectangle with corners of some radius.
  public static func roundedRectangle(radius: CGFloat) -> Self { Self(kind: .rounded(radius)) }

  public func inset(by amount: CGFloat) -> Self { Self(kind: kind, inset: inset + amount) }

  public func path(in rect: CGRect) -> Path {
    switch kind {
    case .capsule: Capsule().inset(by: inset).path(in: rect)
    case .circle: Circle().inset(by: inset).path(in: rect)
    case .rounded(let radius): RoundedRectangle(cornerRadius: radius).inset(by: inset).path(in: rect)
    }
  }
}

extension EnvironmentValues {
  /// How large controls are.
  @Entry public var controlSize: ControlSize = .regular
  @Entry var buttonBorderShape: ButtonBorderShape = .automatic
}

extension View {
  /// Sets how large the bordered buttons in this view are.
  public func controlSize(_ controlSize: ControlSize) -> some View { environment(\.controlSize, controlSize) }

  /// Sets the outline of the bordered buttons in this view.
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View { environment(\.buttonBorderShape, shape) }
}
