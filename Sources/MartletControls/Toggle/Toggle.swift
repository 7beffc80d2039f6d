import MartletCore

/// A control that is on or off.
public struct Toggle<Label: View>: View {
  private let isOn: Binding<Bool>
  private let label: Label
  private var outerStyles: StyleStack<ToggleStyleConfiguration>?
  @Environment(\.toggleStyles) private var styles: StyleStack<ToggleStyleConfiguration>

  /// Creates a toggle with a label.
  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) { (self.isOn, self.label) = (isOn, label()) }

  public var body: some View {
    let styles: StyleStack<ToggleStyleConfiguration> = outerStyles?.under(styles) ?? styles
    let configuration: ToggleStyleConfiguration = .init(label: _StylePart(label), isOn: isOn, outer: styles.outer)
    HStack { styles.body(for: configuration) ?? AnyView(AutomaticToggle(toggle: configuration)) }.semantics(
      .toggle, value: isOn.wrappedValue ? "1" : "0")
  }
}

extension Toggle where Label == Text {
  /// Creates a toggle with a title.
  public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(titleKey) } }

  /// Creates a toggle whose title is shown as it is.
  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Text(title) }
  }
}

extension Toggle where Label == MartletControls.Label<Text, Image> {
  /// Creates a toggle with a title and a symbol.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(titleKey, systemImage: systemImage) }
  }

  /// Creates a toggle with a symbol, and a title that is shown as it is.
  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }
}

extension Toggle where Label == ToggleStyleConfiguration.Label {
  /// Creates a toggle within a style, which takes the next style further out.
  public init(_ configuration: ToggleStyleConfiguration) {
    self.init(isOn: configuration.$isOn) { configuration.label }
    outerStyles = configuration.outer
  }
}

/// Sets how toggles look and behave.
@MainActor @preconcurrency public protocol ToggleStyle {
  /// The type of a toggle's body.
  associatedtype Body: View
  /// What a toggle's body is made from.
  typealias Configuration = ToggleStyleConfiguration
  /// Makes a toggle's body.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// A toggle, as a style sees it.
public struct ToggleStyleConfiguration {
  /// The type of the label.
  public typealias Label = _StylePart
  /// The toggle's label.
  public let label: Label
  /// Whether it is on.
  @Binding public var isOn: Bool
  let outer: StyleStack<ToggleStyleConfiguration>
}

extension EnvironmentValues {
  @Entry var toggleStyles: StyleStack<ToggleStyleConfiguration> = StyleStack()
  @Entry var hidesLabels: Bool = false
}

extension View {
  /// Sets how the toggles in this view look and behave.
  public func toggleStyle<S: ToggleStyle>(_ style: S) -> some View {
    transformEnvironment(\.toggleStyles) { $0.push(style) { $0.makeBody(configuration: $1) } }
  }

  /// Hides the labels of the toggles and progress views in this view. Tests and assistive technology still see them.
  public func labelsHidden() -> some View { labelsVisibility(.hidden) }

  /// Shows or hides the labels of controls. Assistive technology still reads them.
  public func labelsVisibility(_ visibility: Visibility) -> some View {
    environment(\.hidesLabels, visibility == .hidden)
  }
}

/// A label, and a switch at the far end of the row.
public struct SwitchToggleStyle: ToggleStyle {
  private var tint: Color?

  /// Creates the style.
  public init() {}
  /// Creates the style, with a tint of its own.
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    if let tint { Switch(toggle: configuration).tint(tint) } else { Switch(toggle: configuration) }
  }
}

extension ToggleStyle where Self == SwitchToggleStyle {
  /// A switch.
  public static var `switch`: Self { Self() }
}

/// A button in a bar, a check box on macOS outside lists, and else a switch.
public struct DefaultToggleStyle: ToggleStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { AutomaticToggle(toggle: configuration) }
}

extension ToggleStyle where Self == DefaultToggleStyle {
  /// The look that suits where the toggle is.
  public static var automatic: Self { Self() }
}

private struct AutomaticToggle: View {
  let toggle: ToggleStyleConfiguration
  @Environment(\.platform) private var platform: Platform
  @Environment(\.controlContext) private var context: ControlContext

  var body: some View {
    if context.isToolbar {
      Button(action: { toggle.isOn.toggle() }, label: { toggle.label }).environment(
        \.controlContext, toggle.isOn ? .prominentToolbar : .toolbar
      )
      .accessibilityElement(children: .combine).describing { element, _ in
        (element.text, element.children) = (element.children.first?.text, [])
      }
    } else if platform == .macos, context != .list {
      CheckboxToggleStyle().makeBody(configuration: toggle)
    } else {
      Switch(toggle: toggle)
    }
  }
}

private struct Switch: View {
  let toggle: ToggleStyleConfiguration
  @Environment(\.theme) private var theme: Theme
  @Environment(\.isEnabled) private var isEnabled: Bool
  @Environment(\.hidesLabels) private var hidesLabels: Bool
  @Environment(\.controlContext) private var context: ControlContext

  var body: some View {
    HStack(spacing: 0) {
      if !hidesLabels {
        Titles(label: toggle.label).frame(maxWidth: .infinity, alignment: .leading).padding(
          .trailing, 8)
      }
      Pressable(action: flip) { track.overlay($0.highlight, in: .capsule) }
        .padding(.vertical, context == .list ? -6 : 0)
        .background { if hidesLabels { toggle.label.fixedSize().spokenOnly() } }
    }
    // As on a desktop, the label is a target too.
    .contentShape(Rectangle()).onTapGesture(perform: flip)
  }

  private func flip() { toggle.isOn.toggle() }

  private var track: some View {
    let size: CGSize = theme.switchSize
    return Capsule().fill(
      toggle.isOn ? AnyShapeStyle(TintShapeStyle(otherwise: .green)) : AnyShapeStyle(Color.label(level: 2))
    )
    .compositingGroup().opacity(isEnabled ? 1 : 0.5)
    .overlay(alignment: toggle.isOn ? .trailing : .leading) {
      Capsule().fill(.white).frame(width: size.width * 0.58).padding(size.height / 12)
    }
    .frame(width: size.width, height: size.height)
    .ownAnimation(Theme.feedback, value: toggle.isOn)
  }
}
