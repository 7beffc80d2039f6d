/// Declares a preview of a view, which `martlet render --preview` can draw.
@freestanding(declaration)
public macro Preview(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) =
  #externalMacro(module: "MartletMacros", type: "PreviewMacro")

/// Declares a preview of a view in a window of a particular size.
@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewLayout, @ViewBuilder body: @escaping @MainActor () -> any View
) =
  #externalMacro(module: "MartletMacros", type: "PreviewMacro")

/// The size of a preview's window.
public enum PreviewLayout: Sendable {
  /// That of an app's window.
  case device
  /// Just large enough for the view.
  case sizeThatFits
  /// A given size.
  case fixed(width: CGFloat, height: CGFloat)

  /// That of an app's window.
  public static var defaultLayout: PreviewLayout { .device }
  /// Just large enough for the view.
  public static var sizeThatFitsLayout: PreviewLayout { .sizeThatFits }
  /// A given size.
  public static func fixedLayout(width: CGFloat, height: CGFloat) -> PreviewLayout {
    .fixed(width: width, height: height)
  }
}

extension View {
  /// Sets the size of the window that this view is previewed in.
  public func previewLayout(_ value: PreviewLayout) -> some View {
    VStack { self }.background {
      GeometryReader { proxy in
        switch value {
        case .device: EmptyView()
        case .sizeThatFits: Color.clear.preference(key: DefaultWindowSizeKey.self, value: proxy.size)
        case .fixed(let width, let height):
          Color.clear.preference(key: DefaultWindowSizeKey.self, value: CGSize(width: width, height: height))
        }
      }
    }
  }
}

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
