import MartletCore

/// A button that is tinted while it is on.
public struct ButtonToggleStyle: ToggleStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { ToggleButton(toggle: configuration) }
}

/// A box that is ticked while it is on, and then the label.
public struct CheckboxToggleStyle: ToggleStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Choice(
      isOn: configuration.isOn, isRadio: false, action: { configuration.isOn.toggle() }, label: configuration.label)
  }
}

extension ToggleStyle where Self == ButtonToggleStyle {
  /// A button that is tinted while it is on.
  public static var button: Self { Self() }
}

extension ToggleStyle where Self == CheckboxToggleStyle {
  /// A box that is ticked while it is on.
  public static var checkbox: Self { Self() }
}

private struct ToggleButton: View {
  let toggle: ToggleStyleConfiguration
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    Pressable(
      action: { toggle.isOn.toggle() },
      content: { state in
        HStack { toggle.label }.foregroundStyle(.tint).padding(theme.buttonPadding).background(
          state.highlight, in: .capsule
        )
        .background(.tint.opacity(toggle.isOn ? 0.18 : 0), in: .capsule).modifier(DimsWhenDisabled())
      })
  }
}

/// A check box or a radio button.
struct Choice<Label: View>: View {
  let isOn: Bool
  let isRadio: Bool
  let action: () -> Void
  let label: Label
  @Environment(\.theme) private var theme: Theme
  @Environment(\.hidesLabels) private var hidesLabels: Bool

  var body: some View {
    let (side, showsLabel): (CGFloat, Bool) = (theme.checkboxSide, isRadio || !hidesLabels)
    let shape: RoundedRectangle = RoundedRectangle(cornerRadius: side * (isRadio ? 0.5 : 0.3), style: .circular)
    Pressable(action: action) { state in
      HStack(spacing: side * 0.4) {
        shape.fill(isOn ? AnyShapeStyle(.tint) : AnyShapeStyle(Theme.Palette.fill)).overlay(state.highlight, in: shape)
          .overlay {
            if isOn, isRadio { Circle().fill(.white).padding(side * 0.3) }
            if isOn, !isRadio {
              Image(systemName: "checkmark").font(.system(size: side * 0.62, weight: .bold)).foregroundStyle(.white)
            }
          }
          .frame(width: side, height: side).accessibilityHidden(true)
          .background { if !showsLabel { label.fixedSize().spokenOnly() } }
        if showsLabel { Titles(label: label as? _StylePart ?? _StylePart(label)) }
      }
      .compositingGroup().modifier(DimsWhenDisabled())
    }
  }
}
