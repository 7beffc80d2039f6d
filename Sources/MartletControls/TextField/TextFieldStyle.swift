import MartletCore

/// Sets how text fields look. With `import Martlet`, conform to `CustomTextFieldStyle` to write one.
@MainActor @preconcurrency public protocol TextFieldStyle {
  /// The type of a field's body.
  associatedtype _Body: View
  /// The label of the field that a style is given.
  typealias _Label = _StylePart
  /// Makes a field's body. `configuration` is the field with no decoration.
  @ViewBuilder func _body(configuration: TextField<_Label>) -> _Body
}

/// Plain on iOS and in lists, and else in a rounded box.
public struct DefaultTextFieldStyle: TextFieldStyle {
  /// Creates the style.
  public init() {}
  public func _body(configuration: TextField<_Label>) -> some View {
    configuration.modifier(FieldBorder(isAlways: false, state: configuration.sharedState))
  }
}

/// Only the text.
public struct PlainTextFieldStyle: TextFieldStyle {
  /// Creates the style.
  public init() {}
  public func _body(configuration: TextField<_Label>) -> some View { configuration }
}

/// The text in a rounded box.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  /// Creates the style.
  public init() {}
  public func _body(configuration: TextField<_Label>) -> some View {
    configuration.modifier(FieldBorder(isAlways: true, state: configuration.sharedState))
  }
}

extension TextFieldStyle where Self == DefaultTextFieldStyle {
  /// Plain on iOS and in lists, and else in a rounded box.
  public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
  /// Only the text.
  public static var plain: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  /// The text in a rounded box.
  public static var roundedBorder: Self { Self() }
  /// The text in a rounded box.
  public static var squareBorder: Self { Self() }
}

private struct FieldBorder: ViewModifier {
  let isAlways: Bool
  let state: EditorState?
  @Environment(\.theme) private var theme: Theme
  @Environment(\.platform) private var platform: Platform
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.isFocusEffectEnabled) private var showsFocus: Bool

  func body(content: Content) -> some View {
    let hasBorder: Bool = isAlways || (platform == .macos && context != .list)
    content.padding(.horizontal, hasBorder ? 7.5 : 0).padding(.vertical, hasBorder ? theme.fieldHeight / 2 - 10.5 : 0)
      .frame(minHeight: hasBorder ? theme.fieldHeight : nil)
      .background {
        if hasBorder, case let isLit = showsFocus && state?.isFocused == true {
          RoundedRectangle(cornerRadius: theme.fieldRadius).fill(Theme.Palette.field)
            .strokeBorder(
              isLit ? AnyShapeStyle(.tint.opacity(0.7)) : AnyShapeStyle(Color.separator), lineWidth: isLit ? 2 : 1)
        }
      }
  }
}

extension EnvironmentValues {
  @Entry var textFieldStyles: StyleStack<TextField<_StylePart>> = StyleStack()
}

extension View {
  /// Sets how the text fields in this view look.
  public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
    transformEnvironment(\.textFieldStyles) { $0.push(style) { $0._body(configuration: $1) } }
  }
}
