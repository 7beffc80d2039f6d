import MartletCore

/// The look of each built-in button style, in each state.
private struct StandardButton: View {
  enum Kind {
    case automatic, plain, borderless, bordered, prominent
  }

  let kind: Kind
  let button: PrimitiveButtonStyleConfiguration
  @Environment(\.theme) private var theme: Theme
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.isEnabled) private var isEnabled: Bool
  @Environment(\.hasForegroundStyle) private var hasForegroundStyle: Bool
  @Environment(\.tint) private var tint: AnyShapeStyle?

  private var isRow: Bool { kind == .automatic && context == .list }
  private var isProminent: Bool { kind == .prominent || (kind == .automatic && context == .prominentToolbar) }
  private var accent: AnyShapeStyle { button.role == .destructive ? AnyShapeStyle(Color.red) : AnyShapeStyle(.tint) }

  /// A foreground style that the app set beats the button's own.
  private func labelStyle(_ own: some ShapeStyle) -> AnyShapeStyle {
    if hasForegroundStyle { return AnyShapeStyle(ForegroundStyle().opacity(isEnabled ? 1 : 0.4)) }
    return isEnabled ? AnyShapeStyle(own) : AnyShapeStyle(Color.label(level: 2))
  }

  var body: some View {
    Pressable(fillsRow: isRow, action: button.trigger) { state in
      let label: some View = HStack { button.label }
      if kind == .plain {
        label.opacity(!isEnabled ? 0.4 : state.isPressed ? 0.7 : 1)
      } else if context.isToolbar, kind != .borderless {
        barButton(label, state)
      } else if kind == .bordered || kind == .prominent {
        label.foregroundStyle(isProminent ? labelStyle(Color.white) : labelStyle(accent))
          .tint(isProminent ? Color.white : nil).padding(theme.buttonPadding)
          .background { fill(state) }
      } else if isRow, button.isLink {
        HStack(spacing: 0) {
          label.frame(maxWidth: .infinity, alignment: .leading)
          Image(systemName: "chevron.forward").font(.footnote.weight(.bold)).foregroundStyle(Color.label(level: 2))
            .padding(.leading, 10).accessibilityHidden(true)
        }
        .opacity(isEnabled ? 1 : 0.4)
      } else {
        label.foregroundStyle(labelStyle(accent)).multilineTextAlignment(isRow ? .leading : .center).opacity(
          state.isPressed && !isRow ? 0.4 : 1)
      }
    }
  }

  private func barButton(_ label: some View, _ state: PressState) -> some View {
    let color: AnyShapeStyle =
      isProminent
      ? labelStyle(Color.white)
      : button.role == .destructive || tint != nil ? labelStyle(accent) : labelStyle(Color.primary)
    return label.foregroundStyle(color).fontWeight(isProminent ? .semibold : .medium).lineLimit(1)
      .modifier(BarItemFrame(height: theme.barItemHeight))
      .background { if isProminent, isEnabled { fill(state) } else { Capsule().fill(highlight(state)) } }
      .glassEffect()
  }

  private func fill(_ state: PressState) -> some View {
    let isTinted: Bool = isEnabled && (isProminent || tint != nil || button.role == .destructive)
    return Capsule().fill(
      isTinted ? AnyShapeStyle(accent.opacity(isProminent ? 1 : 0.16)) : AnyShapeStyle(Theme.Palette.fill)
    )
    .overlay { Capsule().fill(highlight(state)) }
  }

  private func highlight(_ state: PressState) -> Color {
    Color.primary.opacity(state.isPressed ? 0.14 : state.isHovered ? 0.05 : 0)
  }
}

/// Makes a symbol a circle, and a title a capsule with room at its ends.
private struct BarItemFrame: ViewModifier {
  let height: CGFloat

  func body(content: Content) -> some View { Arrangement(height: height) { content } }

  private struct Arrangement: Layout {
    let height: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
      let width: CGFloat = subviews[0].sizeThatFits(.unspecified).width
      return CGSize(width: width < height * 0.62 ? height : width + height * 0.7, height: height)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
      subviews[0].place(at: CGPoint(x: bounds.midX, y: bounds.midY), anchor: .center, proposal: .unspecified)
    }
  }
}

/// The style that suits where the button is.
public struct DefaultButtonStyle: PrimitiveButtonStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    StandardButton(kind: .automatic, button: configuration)
  }
}

/// The label as it is.
public struct PlainButtonStyle: PrimitiveButtonStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    StandardButton(kind: .plain, button: configuration)
  }
}

/// The label in the tint.
public struct BorderlessButtonStyle: PrimitiveButtonStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    StandardButton(kind: .borderless, button: configuration)
  }
}

/// The label in the tint, on a faint capsule.
public struct BorderedButtonStyle: PrimitiveButtonStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    StandardButton(kind: .bordered, button: configuration)
  }
}

/// The label in white, on a capsule in the tint.
public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    StandardButton(kind: .prominent, button: configuration)
  }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
  /// The style that suits where the button is.
  public static var automatic: Self { Self() }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
  /// The label as it is.
  public static var plain: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
  /// The label in the tint.
  public static var borderless: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
  /// The label in the tint, on a faint capsule.
  public static var bordered: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
  /// The label in white, on a capsule in the tint.
  public static var borderedProminent: Self { Self() }
}
