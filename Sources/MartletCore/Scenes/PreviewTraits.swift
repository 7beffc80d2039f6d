import MartletSupport

/// The size of a preview's window.
public enum PreviewLayout: Sendable {
  /// That of an app's window.
  case device
  /// Just large enough for the view.
  case sizeThatFits
  /// A given size.
  case fixed(width: CGFloat, height: CGFloat)
}

/// Which way up a preview's window is.
public enum InterfaceOrientation: CaseIterable, Identifiable, Sendable {
  case portrait, portraitUpsideDown, landscapeLeft, landscapeRight

  public var id: Self { self }
}

/// A device, by its name, whose size a preview's window has.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
  public let rawValue: String
  public init(rawValue: String) { self.rawValue = rawValue }
  public init(stringLiteral: String) { rawValue = stringLiteral }

  /// The first whose word is in the name. Any other is an ordinary phone.
  private static let sizes: KeyValuePairs<String, (CGFloat, CGFloat)> = [
    "iPad": (820, 1180), "Mac": (900, 600), "TV": (1920, 1080), "Watch": (198, 242), "Max": (440, 956),
    "Plus": (440, 956),
    "SE": (375, 667), "iPhone 8": (375, 667), "mini": (375, 812), "iPod": (320, 568),
  ]

  fileprivate var size: CGSize? {
    Self.sizes.first { rawValue.contains($0.key) }.map { CGSize(width: $1.0, height: $1.1) }
  }
}

/// Gives previews what they need, such as a container of models.
@MainActor public protocol PreviewModifier {
  /// What is made once, for all the previews that have the modifier.
  associatedtype Context = Void
  /// The type of the modified preview.
  associatedtype Body: View
  /// The preview.
  typealias Content = AnyView

  /// Makes the context.
  static func makeSharedContext() async throws -> Context
  /// Modifies a preview.
  @ViewBuilder func body(content: Content, context: Context) -> Body
}

extension PreviewModifier where Context == Void {
  public static func makeSharedContext() async throws {}
}

/// The kinds of trait that a preview has.
public enum Preview {
  /// Those of a view's preview.
  public enum ViewTraits {}
}

/// A setting of a `#Preview`.
@MainActor public struct PreviewTrait<T> {
  fileprivate let apply: (AnyView) -> any View

  /// Combines traits.
  public init(_ traits: PreviewTrait<T>...) { apply = { traits.reduce($0) { AnyView($1.apply($0)) } } }
  private init(apply: @escaping (AnyView) -> any View) { self.apply = apply }

  /// The size of an app's window.
  public static var defaultLayout: Self { Self() }
  /// Just large enough for the view.
  public static var sizeThatFitsLayout: Self { Self { $0.previewLayout(.sizeThatFits) } }
  /// A given size.
  public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
    Self { $0.previewLayout(.fixed(width: width, height: height)) }
  }
  /// Upright.
  public static var portrait: Self { Self() }
  /// On its side.
  public static var landscapeLeft: Self { Self { $0.previewInterfaceOrientation(.landscapeLeft) } }
  /// On its side.
  public static var landscapeRight: Self { landscapeLeft }
  /// Modified, once the modifier's context is made.
  public static func modifier(_ modifier: some PreviewModifier) -> Self {
    Self { Modified(modifier: modifier, content: $0) }
  }
}

private struct Modified<Modifier: PreviewModifier>: View {
  let modifier: Modifier
  let content: AnyView
  @State private var context: Modifier.Context?

  var body: some View {
    VStack { context.map { modifier.body(content: content, context: $0) } }.task {
      do { context = try await Modifier.makeSharedContext() } catch {
        Diagnostics.fail("\(Modifier.self) failed: \(error)")
      }
    }
  }
}

extension ContainerValues {
  @Entry package var previewName: String? = nil
}

extension View {
  public func _preview(_ traits: PreviewTrait<Preview.ViewTraits>...) -> AnyView {
    traits.reduce(AnyView(self)) { AnyView($1.apply($0)) }
  }

  /// Names one of a provider's previews, which `--preview PROVIDER/NAME` then draws alone.
  public func previewDisplayName(_ value: String?) -> some View { containerValue(\.previewName, value) }

  /// Gives the window that this view is previewed in the size of a device.
  public func previewDevice(_ value: PreviewDevice?) -> some View {
    transformPreference(DefaultWindowSizeKey.self) { $0 = $0 ?? value?.size }
  }

  /// Turns the window that this view is previewed in.
  public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View {
    transformPreference(DefaultWindowSizeKey.self) {
      guard value == .landscapeLeft || value == .landscapeRight, case let size = $0 ?? CGSize(width: 402, height: 874)
      else { return }
      $0 = CGSize(width: max(size.width, size.height), height: min(size.width, size.height))
    }
  }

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
