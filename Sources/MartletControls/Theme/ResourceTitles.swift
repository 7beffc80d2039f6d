import MartletCore

// A `LocalizedStringResource` serves as a title wherever a literal does.

extension LocalizedStringKey {
  fileprivate init(showing resource: LocalizedStringResource) { self = "\(Text(resource))" }
}

extension Button where Label == Text {
  /// Creates a button with a title.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(.init(showing: titleResource), role: role, action: action)
  }
}

extension Button where Label == MartletControls.Label<Text, Image> {
  /// Creates a button with a title and a symbol.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, systemImage: String, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(.init(showing: titleResource), systemImage: systemImage, role: role, action: action)
  }
}

extension Label where Title == Text, Icon == Image {
  /// Creates a label with a title and a symbol.
  @_disfavoredOverload public init(_ titleResource: LocalizedStringResource, systemImage name: String) {
    self.init(.init(showing: titleResource), systemImage: name)
  }
}

extension Link where Label == Text {
  /// Creates a link with a title.
  @_disfavoredOverload public init(_ titleResource: LocalizedStringResource, destination: URL) {
    self.init(.init(showing: titleResource), destination: destination)
  }
}

extension Toggle where Label == Text {
  /// Creates a toggle with a title.
  @_disfavoredOverload public init(_ titleResource: LocalizedStringResource, isOn: Binding<Bool>) {
    self.init(.init(showing: titleResource), isOn: isOn)
  }
}

extension ProgressView where Label == Text, CurrentValueLabel == EmptyView {
  /// Creates a spinner with a title.
  @_disfavoredOverload public init(_ titleResource: LocalizedStringResource) {
    self.init(.init(showing: titleResource))
  }
}

extension NavigationLink where Label == Text {
  /// Creates a link with a title, to a view.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, @ViewBuilder destination: () -> Destination
  ) {
    self.init(.init(showing: titleResource), destination: destination)
  }

  /// Creates a link with a title, to the view for a value.
  @_disfavoredOverload public init<P: Hashable>(_ titleResource: LocalizedStringResource, value: P?)
  where Destination == Never {
    self.init(.init(showing: titleResource), value: value)
  }
}

extension Section where Parent == Text, Content: View, Footer == EmptyView {
  /// Creates a section with a title.
  @MainActor @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, @ViewBuilder content: () -> Content
  ) {
    self.init(.init(showing: titleResource), content: content)
  }
}

extension View {
  /// Sets the title of the page that this view is on.
  @_disfavoredOverload public func navigationTitle(_ titleResource: LocalizedStringResource) -> some View {
    navigationTitle(Text(titleResource))
  }

}
