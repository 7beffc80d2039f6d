import MartletCore

/// The styles that the views around a control have set for its kind, innermost first.
struct StyleStack<Configuration>: ValueComparable {
  private final class Link {
    let style: Any
    let makeBody: @MainActor (Configuration) -> AnyView
    let outer: StyleStack

    init(style: Any, outer: StyleStack, makeBody: @escaping @MainActor (Configuration) -> AnyView) {
      (self.style, self.outer, self.makeBody) = (style, outer, makeBody)
    }
  }

  private var top: Link?

  /// What is left for a style that makes a control from its own configuration.
  var outer: StyleStack { top?.outer ?? self }

  @MainActor mutating func push<Style, Body: View>(
    _ style: Style, body: @escaping @MainActor (Style, Configuration) -> Body
  ) {
    top = Link(style: style, outer: self) { AnyView(StyleBody(style: Dynamic(style), configuration: $0, make: body)) }
  }

  /// The innermost style's body, if a style is set.
  @MainActor func body(for configuration: Configuration) -> AnyView? { top?.makeBody(configuration) }

  func isSameValue(as other: StyleStack) -> Bool {
    guard let top, let otherTop = other.top else { return top == nil && other.top == nil }
    return top.outer.top === otherTop.outer.top && isSameErasedValue(top.style, otherTop.style)
  }
}

/// Runs a style's body as a view's, with the style's dynamic properties.
struct StyleBody<Style, Configuration, Content: View>: View {
  var style: Dynamic<Style>
  let configuration: Configuration
  let make: @MainActor (Style, Configuration) -> Content

  var body: Content { make(style.value, configuration) }
}

/// A part of a control that a style arranges, such as its label.
public struct _StylePart: View {
  let view: AnyView

  /// Whether it is known to be several views.
  let isSeveral: Bool

  init<Content: View>(_ view: Content) {
    (self.view, isSeveral) = (AnyView(view), Content._memberCount(content: nil) ?? 1 > 1)
  }

  public var body: some View { view }
}
