import MartletCore

/// The look of each built-in button style, in each state.
private struct StandardButton: View {
  enum Kind {
    case automatic, plain, borderless, bordered, prominent, glass, prominentGlass
  }

  let kind: Kind
  let button: PrimitiveButtonStyleConfiguration
  @Environment(\.theme) private var theme: Theme
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.isEnabled) private var isEnabled: Bool
  @Environment(\.hasForegroundStyle) private var hasForegroundStyle: Bool
  @Environment(\.tint) private var tint: AnyShapeStyle?
  @Environment(\.controlSize) private var size: ControlSize
  @Environment(\.buttonSizing) private var sizing: ButtonSizing
  @Environment(\.buttonBorderShape) private var shape: ButtonBorderShape
  @Environment(\.platform) private var platform: Platform
  @Environment(\.font) private var font: Font?

  private var isRow: Bool { kind == .automatic && context == .list }
  private var isProminent: Bool {
    kind == .prominent || kind == .prominentGlass
      || (kind == .automatic && (context == .prominentToolbar || (context == .toolbar && button.role == .confirm)))
  }
  private var accent: AnyShapeStyle { button.role == .destructive ? AnyShapeStyle(Color.red) : AnyShapeStyle(.tint) }

  private var strongAccent: AnyShapeStyle {
    tint != nil ? accent : AnyShapeStyle((button.role == .destructive ? Color.red : .accentColor).forFill)
  }

  /// A foreground style that the app set beats the button's own.
  private func labelStyle(_ own: some ShapeStyle) -> AnyShapeStyle {
    if hasForegroundStyle { return AnyShapeStyle(ForegroundStyle().opacity(isEnabled ? 1 : 0.4)) }
    return isEnabled ? AnyShapeStyle(own) : AnyShapeStyle(Color.label(level: 2))
  }

  var body: some View {
    // A link that is no tab stop leaves the choosing to its row, whatever its style.
    Pressable(
      fillsRow: isRow || (button.isLink && !button.isTabStop), isTabStop: button.isTabStop, action: button.trigger
    ) { state in
      let label: some View = HStack { button.label }
      if kind == .plain {
        label.opacity(!isEnabled ? 0.4 : state.isPressed ? 0.7 : 1)
      } else if context.isToolbar, kind != .borderless {
        barButton(label, state)
      } else if kind == .bordered || kind == .prominent || (kind == .automatic && platform == .macos && !isRow) {
        padded(
          label,
          color: platform == .macos && tint == nil && button.role != .destructive
            ? AnyShapeStyle(Color.primary) : strongAccent
        ).background { fill(state, in: shape) }
      } else if kind == .glass || kind == .prominentGlass {
        padded(label, color: button.role == .destructive || tint != nil ? accent : AnyShapeStyle(Color.primary))
          .background { if isProminent, isEnabled { fill(state, in: shape) } else { shape.fill(state.highlight) } }
          .glassEffect(in: shape)
      } else if isRow, button.isLink {
        LinkRow(label: button.label).opacity(isEnabled ? 1 : 0.4)
      } else {
        label.foregroundStyle(labelStyle(accent)).multilineTextAlignment(isRow ? .leading : .center).opacity(
          isRow ? 1 : state.isPressed ? 0.4 : state.isHovered ? 0.75 : 1)
      }
    }
  }

  private func padded(_ label: some View, color: AnyShapeStyle) -> some View {
    let factor: CGFloat = [ControlSize.mini: 0.45, .small: 0.7, .large: 2, .extraLarge: 2.4][size] ?? 1
    let (across, down): (CGFloat, CGFloat) = (
      theme.buttonPadding.leading * (1 + factor * 2) / 3, theme.buttonPadding.top * factor
    )
    return label.frame(maxWidth: sizing == .flexible ? .infinity : nil).foregroundStyle(
      isProminent ? labelStyle(Color.white) : labelStyle(color)
    ).tint(
      isProminent ? Color.white : nil
    )
    .font(font ?? (size < .regular ? .subheadline : nil))
    .padding(.horizontal, shape == .circle ? down + 2 : across).padding(.vertical, shape == .circle ? down + 2 : down)
  }

  private func barButton(_ label: some View, _ state: PressState) -> some View {
    let color: AnyShapeStyle =
      isProminent
      ? labelStyle(Color.white)
      : button.role == .destructive || tint != nil ? labelStyle(accent) : labelStyle(Color.primary)
    return label.foregroundStyle(color).fontWeight(isProminent ? .semibold : .medium).lineLimit(1)
      .modifier(BarItemFrame(height: theme.barItemHeight))
      .background { if isProminent, isEnabled { fill(state, in: .capsule) } else { Capsule().fill(state.highlight) } }
      .glassEffect()
  }

  private func fill(_ state: PressState, in shape: ButtonBorderShape) -> some View {
    let isTinted: Bool = isEnabled && (isProminent || tint != nil || button.role == .destructive)
    return shape.fill(
      isTinted ? AnyShapeStyle(accent.opacity(isProminent ? 1 : 0.16)) : AnyShapeStyle(Theme.Palette.fill)
    )
    .overlay { shape.fill(state.highlight) }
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

/// The label on glass.
public struct GlassButtonStyle: PrimitiveButtonStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    StandardButton(kind: .glass, button: configuration)
  }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
  /// The label on glass.
  public static var glass: Self { Self() }
}

/// The label in white, on tinted glass.
public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    StandardButton(kind: .prominentGlass, button: configuration)
  }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
  /// The label in white, on tinted glass.
  public static var glassProminent: Self { Self() }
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
