import MartletCore

/// Related controls, side by side in one capsule.
public struct ControlGroup<Content: View>: View {
  private let configuration: ControlGroupStyleConfiguration
  @Environment(\.controlGroupStyles) private var styles: StyleStack<ControlGroupStyleConfiguration>

  /// Creates a group.
  public init(@ViewBuilder content: () -> Content) {
    self.init(content: content) { SystemWord.more.label(systemImage: "ellipsis") }
  }

  /// Creates a group with a label, which the menu style shows.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) {
    configuration = ControlGroupStyleConfiguration(content: _StylePart(content()), label: _StylePart(label()))
  }

  /// Creates a group with a title, which the menu style shows.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  /// Creates a group with a title, which the menu style shows. The title is shown as it is.
  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }

  /// Creates a group with a title, which the menu style shows.
  @_disfavoredOverload public init(_ titleResource: LocalizedStringResource, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleResource) }
  }

  public var body: some View {
    styles.body(for: configuration) ?? AnyView(StandardControlGroup(configuration: configuration))
  }
}

/// What a control group's body is made from.
public struct ControlGroupStyleConfiguration {
  /// Its controls, and its label.
  public let content: _StylePart, label: _StylePart
}

/// Sets how control groups look.
@MainActor @preconcurrency public protocol ControlGroupStyle {
  /// The type of a control group's body.
  associatedtype Body: View
  /// What a control group's body is made from.
  typealias Configuration = ControlGroupStyleConfiguration
  /// Makes a control group's body.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// The standard look of a control group.
public struct AutomaticControlGroupStyle: ControlGroupStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { StandardControlGroup(configuration: configuration) }
}

extension ControlGroupStyle where Self == AutomaticControlGroupStyle {
  /// The standard look.
  public static var automatic: Self { Self() }
}

extension EnvironmentValues {
  @Entry var controlGroupStyles: StyleStack<ControlGroupStyleConfiguration> = StyleStack()
}

extension View {
  /// Sets how the control groups in this view look.
  public func controlGroupStyle(_ style: some ControlGroupStyle) -> some View {
    transformEnvironment(\.controlGroupStyles) { $0.push(style) { $0.makeBody(configuration: $1) } }
  }
}

/// The controls side by side.
public struct NavigationControlGroupStyle: ControlGroupStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { StandardControlGroup(configuration: configuration) }
}

extension ControlGroupStyle where Self == NavigationControlGroupStyle {
  /// The controls side by side.
  public static var navigation: Self { Self() }
}

/// The controls side by side.
public struct PaletteControlGroupStyle: ControlGroupStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { StandardControlGroup(configuration: configuration) }
}

extension ControlGroupStyle where Self == PaletteControlGroupStyle {
  /// The controls side by side.
  public static var palette: Self { Self() }
}

/// A menu of the controls.
public struct MenuControlGroupStyle: ControlGroupStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    Menu(content: { configuration.content }, label: { configuration.label })
  }
}

extension ControlGroupStyle where Self == MenuControlGroupStyle {
  /// A menu of the controls.
  public static var menu: Self { Self() }
}

/// A menu of the controls.
public struct CompactMenuControlGroupStyle: ControlGroupStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    Menu(content: { configuration.content }, label: { configuration.label })
  }
}

extension ControlGroupStyle where Self == CompactMenuControlGroupStyle {
  /// A menu of the controls.
  public static var compactMenu: Self { Self() }
}

private struct StandardControlGroup: View {
  let configuration: ControlGroupStyleConfiguration
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.theme) private var theme: Theme

  var body: some View {
    let controls: some View = HStack(spacing: 0) {
      configuration.content.buttonStyle(Segment(fills: !context.isToolbar)).toggleStyle(.button).labelStyle(.iconOnly)
        .lineLimit(1).dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    }
    if context == .menu {
      Section { configuration.content }
    } else if context.isToolbar {
      controls.frame(height: theme.barItemHeight).glassEffect()
    } else {
      controls.frame(minHeight: theme.stepperSize.height).fixedSize(horizontal: false, vertical: true).background(
        Theme.Palette.fill, in: .capsule)
    }
  }

  private struct Segment: PrimitiveButtonStyle {
    let fills: Bool

    func makeBody(configuration: Configuration) -> some View {
      Pressable(action: configuration.trigger) { state in
        configuration.label.foregroundStyle(configuration.role == .destructive ? Color.red : .primary).modifier(
          DimsWhenDisabled()
        )
        .padding(.horizontal, 12).frame(maxWidth: fills ? .infinity : nil, maxHeight: .infinity).background(
          state.highlight, in: .capsule)
      }
    }
  }
}
