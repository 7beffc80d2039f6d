import MartletCore

extension Label where Title == Text, Icon == Image {
  /// Creates a label with an image from the assets.
  public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
    self.init(title: { Text(titleKey) }, icon: { Image(resource) })
  }

  /// Creates a label with an image from the assets. The title is shown as it is.
  @_disfavoredOverload public init(_ title: some StringProtocol, image resource: ImageResource) {
    self.init(title: { Text(title) }, icon: { Image(resource) })
  }
}

extension Button where Label == MartletControls.Label<Text, Image> {
  /// Creates a button with a title and an image from the assets.
  public init(
    _ titleKey: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(titleKey, image: image) }
  }
}
