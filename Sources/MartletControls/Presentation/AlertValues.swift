import MartletCore

/// An alert, as a value.
public struct Alert {
  /// A button of an alert or an action sheet.
  public struct Button {
    fileprivate let label: Text
    fileprivate let role: ButtonRole?
    fileprivate let action: (() -> Void)?

    /// An ordinary button.
    public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Self {
      Self(label: label, role: nil, action: action)
    }
    /// A button that destroys something.
    public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Self {
      Self(label: label, role: .destructive, action: action)
    }
    /// A button that cancels.
    public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Self {
      Self(label: label, role: .cancel, action: action)
    }
    /// A button that cancels, with its usual title.
    public static func cancel(_ action: (() -> Void)? = {}) -> Self { cancel(SystemWord.cancel.text, action: action) }
  }

  fileprivate let content: ActionSheet

  /// Creates an alert with one button.
  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    content = ActionSheet(title: title, message: message, buttons: dismissButton.map { [$0] } ?? [])
  }

  /// Creates an alert with two buttons.
  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    content = ActionSheet(title: title, message: message, buttons: [primaryButton, secondaryButton])
  }
}

/// A confirmation dialog, as a value.
public struct ActionSheet {
  /// One of its buttons.
  public typealias Button = Alert.Button

  private let title: Text
  private let message: Text?
  private let buttons: [Button]

  /// Creates a dialog.
  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
    (self.title, self.message, self.buttons) = (title, message, buttons)
  }

  @MainActor fileprivate func dialog(isAlert: Bool) -> some View {
    let actions: some View = ForEach(buttons.indices, id: \.self) { index in
      MartletControls.Button(
        role: buttons[index].role, action: { buttons[index].action?() }, label: { buttons[index].label })
    }
    return Dialog(title: title, isAlert: isAlert, actions: actions, message: message)
  }
}

extension View {
  /// Shows an alert while a binding is true.
  public func alert(isPresented: Binding<Bool>, content: @escaping () -> Alert) -> some View {
    modifier(
      PresentationModifier(item: isPresented.presence, look: .alert, id: { $0 }, onDismiss: nil) { _ in
        content().content.dialog(isAlert: true)
      })
  }

  /// Shows an alert while a binding has a value.
  public func alert<Item: Identifiable>(item: Binding<Item?>, content: @escaping (Item) -> Alert) -> some View {
    modifier(
      PresentationModifier(item: item, look: .alert, id: { $0.id }, onDismiss: nil) {
        content($0).content.dialog(isAlert: true)
      })
  }

  /// Shows an alert about an error while a binding is true.
  public func alert<E: LocalizedError>(
    isPresented: Binding<Bool>, error: E?, @ViewBuilder actions: (E) -> some View,
    @ViewBuilder message: (E) -> some View
  ) -> some View {
    alert(
      Text(error?.localizedDescription ?? ""), isPresented: error == nil ? .constant(false) : isPresented,
      actions: { error.map(actions) }, message: { error.map(message) })
  }

  /// Shows an alert about an error while a binding is true.
  public func alert(isPresented: Binding<Bool>, error: (some LocalizedError)?, @ViewBuilder actions: () -> some View)
    -> some View
  {
    alert(isPresented: isPresented, error: error, actions: { _ in actions() }, message: { _ in })
  }

  /// Offers some buttons next to this view while a binding is true.
  public func actionSheet(isPresented: Binding<Bool>, content: @escaping () -> ActionSheet) -> some View {
    popup(item: isPresented.presence, role: .alert) { _ in content().dialog(isAlert: false) }
  }

  /// Offers some buttons next to this view while a binding has a value.
  public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: @escaping (Item) -> ActionSheet)
    -> some View
  {
    popup(item: item, role: .alert) { content($0).dialog(isAlert: false) }
  }
}
