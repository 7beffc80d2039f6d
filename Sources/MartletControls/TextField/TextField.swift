import MartletCore

/// A control for editing one line of text.
public struct TextField<Label: View>: View {
  private let text: Binding<String>
  private let prompt: Text?
  private let label: Label
  var isSecure: Bool = false
  var format: FieldFormat?
  var willSubmit: (() -> Void)?
  @Environment(\.textFieldHasBorder) private var hasBorder: Bool
  @Environment(\.submitActions) private var submitActions: [SubmitAction]
  @Environment(\.multilineTextAlignment) private var alignment: TextAlignment
  @Environment(\.isEnabled) private var isEnabled: Bool
  @Environment(\.theme) private var theme: Theme

  /// Creates a text field. While it is empty it shows the prompt, or else the label.
  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    (self.text, self.prompt, self.label) = (text, prompt, label())
  }

  public var body: some View {
    if let format { AnyView(FormattedField(format: format, prompt: prompt, label: label)) } else { field }
  }

  private var field: some View {
    EditableText(text: text, isSecure: isSecure) {
      willSubmit?()
      let actions: [SubmitAction] = submitActions.filter { $0.triggers.contains(.text) }
      for action in actions { action.run() }
      return !actions.isEmpty
    }
    .background(alignment: [.center: .center, .trailing: .trailing][alignment] ?? .leading) { placeholder }
    .opacity(isEnabled ? 1 : 0.5)
    .padding(.horizontal, hasBorder ? 7.5 : 0).padding(.vertical, hasBorder ? 3 : 0)
    .frame(minHeight: hasBorder ? theme.fieldHeight : nil)
    .background {
      if hasBorder {
        RoundedRectangle(cornerRadius: theme.fieldRadius).fill(theme.page).strokeBorder(Color.separator, lineWidth: 1)
      }
    }
    .interaction { $0.surroundsEditor = true }
    .semantics(.textField)
  }

  @ViewBuilder private var placeholder: some View {
    let isEmpty: Bool = text.wrappedValue.isEmpty
    Group {
      if prompt == nil, isEmpty { label } else { label.spokenOnly() }
      if isEmpty { prompt }
    }
    .foregroundStyle(Color.label(level: 2)).lineLimit(1)
  }
}

extension TextField where Label == Text {
  /// Creates a text field with a title.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(titleKey) }
  }

  /// Creates a text field whose title is shown as it is.
  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(title) }
  }
}

/// One of the built-in looks of a text field.
public protocol TextFieldStyle {
  var _hasBorder: Bool { get }
}

/// Only the text.
public struct PlainTextFieldStyle: TextFieldStyle {
  /// Creates the style.
  public init() {}

  public var _hasBorder: Bool { false }
}

/// The text in a rounded box.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  /// Creates the style.
  public init() {}

  public var _hasBorder: Bool { true }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
  /// Only the text.
  public static var plain: Self { Self() }
  /// Only the text.
  public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  /// The text in a rounded box.
  public static var roundedBorder: Self { Self() }
}

/// What kind of field is submitted.
public struct SubmitTriggers: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// A text field.
  public static let text: SubmitTriggers = SubmitTriggers(rawValue: 1)
  /// A search field.
  public static let search: SubmitTriggers = SubmitTriggers(rawValue: 2)
}

struct SubmitAction {
  let triggers: SubmitTriggers
  let run: () -> Void
}

extension EnvironmentValues {
  @Entry var textFieldHasBorder: Bool = false
  @Entry var submitActions: [SubmitAction] = []
}

extension View {
  /// Sets how the text fields in this view look.
  public func textFieldStyle<S: TextFieldStyle>(_ style: S) -> some View {
    environment(\.textFieldHasBorder, style._hasBorder)
  }

  /// Runs an action when Return is pressed in a text field in this view.
  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
    transformEnvironment(\.submitActions) { $0.insert(SubmitAction(triggers: triggers, run: action), at: 0) }
  }
}
