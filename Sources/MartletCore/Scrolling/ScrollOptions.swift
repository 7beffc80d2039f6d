/// Whether scroll views show a bar while they scroll.
public struct ScrollIndicatorVisibility: Equatable, Sendable {
  let isShown: Bool

  /// A bar shows while the content moves.
  public static let automatic: Self = Self(isShown: true), visible: Self = Self(isShown: true)
  /// No bar shows.
  public static let hidden: Self = Self(isShown: false), never: Self = Self(isShown: false)
}

/// What a scroll view's margins apply to.
public struct ContentMarginPlacement: Sendable {
  fileprivate let margins: [any WritableKeyPath<ScrollOptions, EdgeInsets> & Sendable]

  /// Its content, and its bars.
  public static let automatic: Self = Self(margins: [\.margins, \.indicatorMargins])
  /// Its content.
  public static let scrollContent: Self = Self(margins: [\.margins])
  /// Its bars.
  public static let scrollIndicators: Self = Self(margins: [\.indicatorMargins])
}

/// When a scroll view's anchor counts.
public struct ScrollAnchorRole: Hashable, Sendable {
  fileprivate let anchor: WritableKeyPath<ScrollOptions, UnitPoint?> & Sendable

  /// When it is first shown.
  public static let initialOffset: Self = Self(anchor: \.initialAnchor)
  /// When it or its content changes size.
  public static let sizeChanges: Self = Self(anchor: \.resizeAnchor)
  /// When its content is smaller than it.
  public static let alignment: Self = Self(anchor: \.alignment)

  public static func == (a: Self, b: Self) -> Bool { a.anchor == b.anchor }
  public func hash(into hasher: inout Hasher) { anchor.hash(into: &hasher) }
}

/// What modifiers set for the nearest scroll views, but not for any inside those.
struct ScrollOptions {
  var margins: EdgeInsets = EdgeInsets()
  var indicatorMargins: EdgeInsets = EdgeInsets()
  var initialAnchor: UnitPoint?
  var resizeAnchor: UnitPoint?
  var alignment: UnitPoint?
  var clips: Bool = true
  var pull: ScrollPull?
  var topEdge: ScrollEdgeEffectStyle = .automatic
  var hidesTopEdge: Bool = false
  var alwaysBounces: Axis.Set = []
  var target: AnyScrollTargetBehavior?
  var watches: [ScrollWatch] = []

  var behavior: (any ScrollTargetBehavior)? { target?.base }
}

/// How content ends as it scrolls under a bar.
public struct ScrollEdgeEffectStyle: Hashable, Sendable {
  private let isHard: Bool

  /// It fades out.
  public static let automatic: Self = Self(isHard: false), soft: Self = automatic
  /// It is cut off.
  public static let hard: Self = Self(isHard: true)
}

/// Whether a scroll view stretches when it is dragged past its ends.
public struct ScrollBounceBehavior: Sendable {
  fileprivate let isAlways: Bool

  /// If its content is larger than it is.
  public static let automatic: Self = Self(isAlways: false), basedOnSize: Self = automatic
  /// Even if its content fits.
  public static let always: Self = Self(isAlways: true)
}

/// Told when the nearest scroll view is dragged past its top.
@Observable @MainActor package final class ScrollPull: IdentityHashable {
  package internal(set) var distance: CGFloat = 0
  @ObservationIgnored package var onRelease: (CGFloat) -> Void = { _ in }

  package init() {}

  func release() {
    onRelease(distance)
    distance = 0
  }
}

extension EnvironmentValues {
  @Entry var axesWithoutIndicators: Axis.Set = []
  /// Whether people can scroll the scroll views here.
  @Entry public var isScrollEnabled: Bool = true
  /// False where a view around the scroll view has a use for the arrows.
  @Entry package var isScrollTakingKeys: Bool = true
  @Entry var scrollOptions: ScrollOptions = ScrollOptions()
}

extension View {
  package func scrollPull(_ pull: ScrollPull) -> some View { environment(\.scrollOptions.pull, pull) }

  /// Sets whether the scroll views in this view show a bar while they scroll.
  public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
    -> some View
  {
    transformEnvironment(\.axesWithoutIndicators) {
      if visibility.isShown { $0.subtract(axes) } else { $0.formUnion(axes) }
    }
  }

  /// Sets how content ends as it scrolls under a navigation bar. No other edge has an effect.
  public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View {
    transformEnvironment(\.scrollOptions.topEdge) { if edges.contains(.top) { $0 = style ?? .automatic } }
  }

  /// Sets whether content shows in full as it scrolls under a navigation bar.
  public func scrollEdgeEffectHidden(_ hidden: Bool = true, for edges: Edge.Set = .all) -> some View {
    transformEnvironment(\.scrollOptions.hidesTopEdge) { if edges.contains(.top) { $0 = hidden } }
  }

  /// Sets whether the scroll views in this view stretch when their content fits.
  public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical]) -> some View {
    transformEnvironment(\.scrollOptions.alwaysBounces) {
      if behavior.isAlways { $0.formUnion(axes) } else { $0.subtract(axes) }
    }
  }

  /// Shows the bars of the first scroll view in this view for a moment, when it appears.
  public func scrollIndicatorsFlash(onAppear: Bool) -> some View {
    modifier(
      ScrollWatchModifier { node, watch in if watch.change(to: true, from: false) != nil, onAppear { node.flashBars() }
      })
  }

  /// Shows the bars of the first scroll view in this view for a moment, when a value changes.
  public func scrollIndicatorsFlash(trigger value: some Equatable) -> some View {
    modifier(
      ScrollWatchModifier { watch, _ in
        if watch.change(to: Trigger(value)) != nil { watch.scrollView?.flashBars() }
      } report: { _, _ in
      })
  }

  /// Stops people from scrolling the scroll views and lists in this view.
  public func scrollDisabled(_ disabled: Bool) -> some View {
    transformEnvironment(\.isScrollEnabled) { $0 = $0 && !disabled }
  }

  /// Sets whether a scroll view's content shows beyond its frame.
  public func scrollClipDisabled(_ disabled: Bool = true) -> some View { environment(\.scrollOptions.clips, !disabled) }

  /// Adds space inside a scroll view, on some edges.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    transformEnvironment(\.scrollOptions) { options in
      for margins in placement.margins {
        options[keyPath: margins] = options[keyPath: margins].only(.all.subtracting(edges)).adding(insets.only(edges))
      }
    }
  }

  /// Adds the same space inside a scroll view, on some edges.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    contentMargins(length == nil ? [] : edges, EdgeInsets(length ?? 0, on: .all), for: placement)
  }

  /// Adds the same space inside a scroll view, on all edges.
  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length, for: placement)
  }

  /// Sets the point of a scroll view's content that it starts at, stays at, and aligns short content to.
  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    transformEnvironment(\.scrollOptions) {
      ($0.initialAnchor, $0.resizeAnchor, $0.alignment) = (anchor, anchor, anchor)
    }
  }

  /// Sets a scroll view's anchor for one role.
  public func defaultScrollAnchor(_ anchor: UnitPoint?, for role: ScrollAnchorRole) -> some View {
    transformEnvironment(\.scrollOptions) { $0[keyPath: role.anchor] = anchor }
  }
}
