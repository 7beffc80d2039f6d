/// Declares a preview of a view, which `martlet render --preview` can draw.
@freestanding(declaration)
public macro Preview(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) =
  #externalMacro(module: "MartletMacros", type: "PreviewMacro")

/// Declares a preview of a view with some settings.
@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>,
  _ additionalTraits: PreviewTrait<Preview.ViewTraits>..., @ViewBuilder body: @escaping @MainActor () -> any View
) =
  #externalMacro(module: "MartletMacros", type: "PreviewMacro")

/// Lets a dynamic property, such as `@State`, be declared at the top of a `#Preview`.
@attached(peer) public macro Previewable() = #externalMacro(module: "MartletMacros", type: "PreviewableMacro")

/// What `#Preview` expands to.
public protocol PreviewRegistry {
  /// The file that the preview is in.
  static var fileID: String { get }
  /// The line that the preview starts on.
  static var line: Int { get }
  /// The preview's name, if it was given one.
  static var name: String? { get }
  /// Makes the view.
  @MainActor static func makeView() -> AnyView
}

/// A type that supplies a preview, which is named after it.
@MainActor @preconcurrency public protocol PreviewProvider {
  /// The type of the view.
  associatedtype Previews: View
  /// The view to preview.
  @ViewBuilder @MainActor @preconcurrency static var previews: Previews { get }
}
