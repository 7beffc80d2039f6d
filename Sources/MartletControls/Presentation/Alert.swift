import MartletCore

extension View {
  /// Shows an alert while a binding is true. Its actions are buttons, each of which closes it, and text fields.
  public func alert<Message: View>(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    let dialog: some View = Dialog(title: title, isAlert: true, actions: actions(), message: message())
    return modifier(
      PresentationModifier(item: isPresented.presence, look: .alert, id: { $0 }, onDismiss: nil) { _ in dialog })
  }

  /// Shows an alert while a binding is true.
  public func alert<Message: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    alert(Text(titleKey), isPresented: isPresented, actions: actions, message: message)
  }

  /// Shows an alert while a binding is true. The title is shown as it is.
  @_disfavoredOverload public func alert<Message: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    alert(Text(title), isPresented: isPresented, actions: actions, message: message)
  }

  /// Shows an alert while a binding is true.
  @_disfavoredOverload public func alert<Message: View>(
    _ titleResource: LocalizedStringResource, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    alert(Text(titleResource), isPresented: isPresented, actions: actions, message: message)
  }

  /// Shows an alert about a value while a binding is true.
  public func alert<T, Message: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> Message
  ) -> some View {
    alert(Text(titleKey), isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
  }

  /// Shows an alert about a value while a binding is true. The title is shown as it is.
  @_disfavoredOverload public func alert<T, Message: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> Message
  ) -> some View {
    alert(Text(title), isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
  }

  /// Shows an alert about a value while a binding is true.
  @_disfavoredOverload public func alert<T, Message: View>(
    _ titleResource: LocalizedStringResource, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> Message
  ) -> some View {
    alert(Text(titleResource), isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
  }

  /// Offers some buttons next to this view while a binding is true. A click outside them cancels it.
  public func confirmationDialog<Message: View>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    modifier(
      Confirmation(
        isPresented: isPresented, title: title, visibility: titleVisibility, actions: actions(), message: message()))
  }

  /// Offers some buttons next to this view while a binding is true.
  public func confirmationDialog<Message: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    confirmationDialog(
      Text(titleKey), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
  }

  /// Offers some buttons next to this view while a binding is true. The title is shown as it is.
  @_disfavoredOverload public func confirmationDialog<Message: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    confirmationDialog(
      Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
  }

  /// Offers some buttons next to this view while a binding is true.
  @_disfavoredOverload public func confirmationDialog<Message: View>(
    _ titleResource: LocalizedStringResource, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    confirmationDialog(
      Text(titleResource), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions,
      message: message)
  }

  /// Offers some buttons for a value while a binding is true.
  public func confirmationDialog<T, Message: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> Message
  ) -> some View {
    confirmationDialog(
      Text(titleKey), isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
      message: { data.map(message) })
  }

  /// Offers some buttons for a value while a binding is true. The title is shown as it is.
  @_disfavoredOverload public func confirmationDialog<T, Message: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> Message
  ) -> some View {
    confirmationDialog(
      Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
      message: { data.map(message) })
  }

  /// Offers some buttons for a value while a binding is true.
  @_disfavoredOverload public func confirmationDialog<T, Message: View>(
    _ titleResource: LocalizedStringResource, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> Message
  ) -> some View {
    confirmationDialog(
      Text(titleResource), isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
      message: { data.map(message) })
  }

  /// Shows an alert about a value while a binding is true.
  public func alert<T>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View
  ) -> some View {
    alert(Text(titleKey), isPresented: isPresented) { data.map(actions) }
  }

  /// Shows an alert about a value while a binding is true. The title is shown as it is.
  @_disfavoredOverload public func alert<T>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View
  ) -> some View {
    alert(Text(title), isPresented: isPresented) { data.map(actions) }
  }

  /// Shows an alert about a value while a binding is true.
  @_disfavoredOverload public func alert<T>(
    _ titleResource: LocalizedStringResource, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View
  ) -> some View {
    alert(Text(titleResource), isPresented: isPresented) { data.map(actions) }
  }

  /// Offers some buttons for a value while a binding is true.
  public func confirmationDialog<T>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View
  ) -> some View {
    confirmationDialog(Text(titleKey), isPresented: isPresented, titleVisibility: titleVisibility) { data.map(actions) }
  }

  /// Offers some buttons for a value while a binding is true. The title is shown as it is.
  @_disfavoredOverload public func confirmationDialog<T>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View
  ) -> some View {
    confirmationDialog(Text(title), isPresented: isPresented, titleVisibility: titleVisibility) { data.map(actions) }
  }

  /// Offers some buttons for a value while a binding is true.
  @_disfavoredOverload public func confirmationDialog<T>(
    _ titleResource: LocalizedStringResource, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View
  ) -> some View {
    confirmationDialog(Text(titleResource), isPresented: isPresented, titleVisibility: titleVisibility) {
      data.map(actions)
    }
  }

}
