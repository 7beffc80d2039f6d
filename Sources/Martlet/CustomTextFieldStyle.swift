import MartletControls

/// A look of the app's own for text fields. Set it with `textFieldStyle`.
@MainActor @preconcurrency public protocol CustomTextFieldStyle: TextFieldStyle where _Body == Body {
  /// The type of a field's body.
  associatedtype Body: View
  /// What a field's body is made from.
  typealias Configuration = TextFieldStyleConfiguration
  /// Makes a field's body.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a text field's body is made from.
@MainActor public struct TextFieldStyleConfiguration {
  /// The text that is edited, with its placeholder and no decoration.
  public let field: TextField<_StylePart>
  /// The field's label. Screen readers get it from the field, so it is hidden from them.
  public var label: some View { field.label.accessibilityHidden(true) }
  /// Whether the field has the focus.
  public var isFocused: Bool { field.sharedState?.isFocused ?? false }
  /// Whether the field has no text.
  public var isEmpty: Bool { field.isEmpty }
}

extension CustomTextFieldStyle {
  public func _body(configuration: TextField<_Label>) -> Body {
    makeBody(configuration: Configuration(field: configuration))
  }
}
