import MartletCore

/// Says that there is nothing to show, and perhaps what to do about it.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
  private let label: Label
  private let description: Description
  private let actions: Actions

  /// Creates the view from its parts.
  public init(
    @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    (self.label, self.description, self.actions) = (label(), description(), actions())
  }

  public var body: some View {
    VStack(spacing: 4) {
      label.labelStyle(Stacked()).font(.title2.bold())
      description.font(.subheadline).foregroundStyle(.secondary)
      actions.font(.subheadline).padding(.top, 12)
    }
    .multilineTextAlignment(.center).environment(\.controlContext, .standard).padding(32).frame(
      maxWidth: .infinity, maxHeight: .infinity)
  }

  private struct Stacked: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
      VStack(spacing: 16) {
        configuration.icon.font(.system(size: 48)).foregroundStyle(.secondary)
        configuration.title
      }
    }
  }
}

extension ContentUnavailableView
where Label == MartletControls.Label<Text, Image>, Description == Text?, Actions == EmptyView {
  /// Creates the view from a title and a symbol.
  public init(_ titleKey: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
    self.init(Text(titleKey), icon: Image(systemName: name), description: description)
  }

  /// Creates the view from a title and a symbol. The title is shown as it is.
  @_disfavoredOverload public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil) {
    self.init(Text(title), icon: Image(systemName: name), description: description)
  }

  /// Creates the view from a title and a symbol.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, systemImage name: String, description: Text? = nil
  ) {
    self.init(Text(titleResource), icon: Image(systemName: name), description: description)
  }

  /// Creates the view from a title and an image.
  public init(_ titleKey: LocalizedStringKey, image name: String, description: Text? = nil) {
    self.init(Text(titleKey), icon: Image(name), description: description)
  }

  /// Creates the view from a title and an image. The title is shown as it is.
  @_disfavoredOverload public init(_ title: some StringProtocol, image name: String, description: Text? = nil) {
    self.init(Text(title), icon: Image(name), description: description)
  }

  /// Creates the view from a title and an image.
  @_disfavoredOverload public init(
    _ titleResource: LocalizedStringResource, image name: String, description: Text? = nil
  ) {
    self.init(Text(titleResource), icon: Image(name), description: description)
  }

  private init(_ title: Text, icon: Image, description: Text?) {
    self.init(label: { Label(title: { title }, icon: { icon }) }, description: { description })
  }

  /// Says that a search found nothing.
  public static var search: Self { search(text: "") }

  /// Says that a search for some text found nothing.
  public static func search(text: String) -> Self {
    Self(
      SystemWord.noResults.text, icon: Image(systemName: "magnifyingglass"),
      description: text.isEmpty ? nil : Text(verbatim: "“\(text)”"))
  }
}
