import MartletCore

/// A button that looks like a link.
public struct LinkButtonStyle: PrimitiveButtonStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Button(configuration).buttonStyle(.plain).foregroundStyle(.link).pointerStyle(.link)
  }
}

extension PrimitiveButtonStyle where Self == LinkButtonStyle {
  /// It looks like a link.
  public static var link: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
  /// The look of a button in a bar of accessories, which has no border.
  public static var accessoryBar: Self { Self() }
}
