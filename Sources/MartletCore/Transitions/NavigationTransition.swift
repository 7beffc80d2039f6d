/// How a pushed page or a sheet comes and goes.
public protocol NavigationTransition {
  var _source: _ZoomSource { get }
}

/// The view that a page grows out of, if any.
public struct _ZoomSource {
  let key: MatchKey?
}

/// A page slides in, and a sheet rises.
public struct AutomaticNavigationTransition: NavigationTransition {
  public var _source: _ZoomSource { _ZoomSource(key: nil) }
}

/// A page or a sheet grows out of a view, and shrinks back into it.
public struct ZoomNavigationTransition: NavigationTransition {
  public let _source: _ZoomSource
}

extension NavigationTransition where Self == AutomaticNavigationTransition {
  /// A page slides in, and a sheet rises.
  public static var automatic: Self { Self() }
}

extension NavigationTransition where Self == ZoomNavigationTransition {
  /// A page or a sheet grows out of the `matchedTransitionSource` with an identifier, and shrinks back into it.
  public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> Self {
    Self(_source: _ZoomSource(key: MatchKey(id: sourceID, namespace: namespace, purpose: .zoom)))
  }
}

/// How the source of a zoom looks, at rest and as the zoom begins.
public protocol MatchedTransitionSourceConfiguration: Sendable {
  var _look: EmptyMatchedTransitionSourceConfiguration { get }
}

/// The look of a source, which is at first its own.
public struct EmptyMatchedTransitionSourceConfiguration: MatchedTransitionSourceConfiguration {
  fileprivate var background: Color = .clear
  fileprivate var shape: RoundedRectangle?
  fileprivate var shadow: (color: Color, radius: CGFloat, x: CGFloat, y: CGFloat) = (.clear, 0, 0, 0)

  public var _look: Self { self }
}

extension MatchedTransitionSourceConfiguration {
  private func changing(_ change: (inout EmptyMatchedTransitionSourceConfiguration) -> Void)
    -> some MatchedTransitionSourceConfiguration
  {
    var look: EmptyMatchedTransitionSourceConfiguration = _look
    change(&look)
    return look
  }

  /// Puts a colour behind the source.
  public func background(_ style: Color) -> some MatchedTransitionSourceConfiguration {
    changing { $0.background = style }
  }

  /// Rounds the source's corners.
  public func clipShape(_ shape: RoundedRectangle) -> some MatchedTransitionSourceConfiguration {
    changing { $0.shape = shape }
  }

  /// Has the source cast a shadow.
  public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> some MatchedTransitionSourceConfiguration {
    changing { $0.shadow = (color, radius, x, y) }
  }
}

private struct ZoomSourceModifier: WrappingModifier {
  let key: MatchKey
  let cornerRadius: CGFloat?

  func update(_ node: ZoomSourceNode) { (node.key, node.cornerRadius) = (key, cornerRadius) }
}

private struct ZoomRequestModifier: ScopingModifier {
  let key: MatchKey?

  func makeNode(_ context: NodeContext) -> PassthroughNode { PassthroughNode(context) }

  func update(_ node: PassthroughNode, content: some View) {
    node.environment.zoomLink?.key = key
    node.setContent(content)
  }
}

extension View {
  /// Sets how the page or sheet that this view is on comes and goes.
  public func navigationTransition(_ style: some NavigationTransition) -> some View {
    modifier(ZoomRequestModifier(key: style._source.key))
  }

  /// Names this view as what a page or a sheet can zoom out of.
  public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View {
    modifier(ZoomSourceModifier(key: MatchKey(id: id, namespace: namespace, purpose: .zoom), cornerRadius: nil))
  }

  /// Names this view as what a page or a sheet can zoom out of, and gives it a look.
  public func matchedTransitionSource(
    id: some Hashable, in namespace: Namespace.ID,
    configuration: (EmptyMatchedTransitionSourceConfiguration) -> some MatchedTransitionSourceConfiguration
  ) -> some View {
    let look: EmptyMatchedTransitionSourceConfiguration = configuration(EmptyMatchedTransitionSourceConfiguration())
      ._look
    return background(look.background).clipShape(look.shape ?? RoundedRectangle(cornerRadius: 0))
      .modifier(
        ZoomSourceModifier(
          key: MatchKey(id: id, namespace: namespace, purpose: .zoom), cornerRadius: look.shape?.cornerSize.width)
      )
      .shadow(color: look.shadow.color, radius: look.shadow.radius, x: look.shadow.x, y: look.shadow.y)
  }
}
