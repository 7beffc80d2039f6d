import MartletCore

/// What an accessibility action is for.
public struct AccessibilityActionKind: Equatable, Sendable {
  fileprivate let name: Text?

  /// Creates a kind that is offered by its name.
  public init(named name: Text) { self.name = name }
  private init() { name = nil }

  /// Activating the element.
  public static let `default`: Self = Self()
  /// The main action of the app, which a desktop's screen reader offers as the view's own.
  public static let magicTap: Self = Self()
  /// Offered as "Close", "Delete" and "More".
  public static let escape: Self = Self(named: SystemWord.close.text),
    delete: Self = Self(named: SystemWord.delete.text), showMenu: Self = Self(named: SystemWord.more.text)
}

/// Which way a value is to change.
public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
  case increment, decrement
}

extension View {
  /// Adds an action that assistive technology offers.
  public func accessibilityAction(_ actionKind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
    -> some View
  {
    describing { element, environment in
      guard let name = actionKind.name else {
        element.defaultAction = { handler() }
        return
      }
      element.actions.append((name.string(in: environment), { handler() }))
    }
  }

  /// Adds an action that assistive technology offers by its name.
  public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View {
    accessibilityAction(AccessibilityActionKind(named: name), handler)
  }

  /// Adds an action that assistive technology offers by its name.
  public func accessibilityAction(named nameKey: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View {
    accessibilityAction(named: Text(nameKey), handler)
  }

  /// Adds an action that assistive technology offers by its name, as it is.
  @_disfavoredOverload public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void)
    -> some View
  {
    accessibilityAction(named: Text(name), handler)
  }

  /// Adds an action that assistive technology offers by the text of a label.
  public func accessibilityAction(action: @escaping () -> Void, @ViewBuilder label: () -> some View) -> some View {
    accessibilityActions { Button(action: { action() }, label: label) }
  }

  /// Has assistive technology offer some buttons as this view's actions.
  public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View {
    background {
      ZStack { content() }.buttonStyle(SpokenButtonStyle()).spokenOnly().describing { element, _ in
        element.isActionList = true
      }
    }
    .describing { element, _ in
      let lists: [SemanticElement] = element.children.filter(\.isActionList)
      element.children.removeAll(where: \.isActionList)
      if element.children.count == 1 { element = element.children[0] }
      element.actions += lists.flatMap(\.offeredActions)
    }
  }

  /// Lets assistive technology raise and lower this view's value.
  public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
    -> some View
  {
    accessibilityAction(named: SystemWord.increment.text) { handler(.increment) }.accessibilityAction(
      named: SystemWord.decrement.text
    ) { handler(.decrement) }
  }
}

private struct SpokenButtonStyle: PrimitiveButtonStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.label.labelStyle(.titleOnly).accessibilityElement(children: .combine).describing {
      element, environment in
      if environment.isEnabled { element.actions = [(element.text ?? "", { configuration.trigger() })] }
    }
  }
}

extension SemanticElement {
  fileprivate var offeredActions: [(name: String, run: @MainActor () -> Void)] {
    actions.isEmpty ? children.flatMap(\.offeredActions) : actions
  }
}
