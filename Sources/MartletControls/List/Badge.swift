import MartletCore

/// How much a badge stands out.
public enum BadgeProminence: Hashable, Sendable {
  case decreased, standard, increased
}

extension ContainerValues {
  @Entry var badgeProminence: BadgeProminence = .standard
  @Entry var badge: Text? = nil
}

extension EnvironmentValues {
  /// For a link, which shows it before its chevron.
  @Entry var badge: Text? = nil
  @Entry var isInLinkRow: Bool = false
}

/// A row with its badge at the trailing end.
struct Badged<Content: View>: View {
  let badge: Text?
  var prominence: BadgeProminence = .standard
  @ViewBuilder let content: Content

  var body: some View {
    AdaptiveRow {
      HStack { content }.frame(maxWidth: .infinity, alignment: .leading)
      if prominence == .increased {
        badge?.font(.subheadline).foregroundStyle(.white).fixedSize().padding(.horizontal, 7).padding(.vertical, 2)
          .background(.red, in: .capsule)
      } else {
        badge?.foregroundStyle(Color.label(level: prominence == .standard ? 1 : 2)).fixedSize()
      }
    }
  }
}

private struct BadgeModifier: ViewModifier {
  let badge: Text?
  @Environment(\.isInLinkRow) private var isInLink: Bool
  @Environment(\.controlContext) private var context: ControlContext

  func body(content: Content) -> some View {
    if isInLink {
      Badged(badge: badge) { content }
    } else {
      content.transformEnvironment(\.badge) { [context] in $0 = context == .list ? badge : nil }.containerValue(
        \.badge, badge)
    }
  }
}

extension View {
  /// Sets how much a row's badge stands out.
  public func badgeProminence(_ prominence: BadgeProminence) -> some View {
    containerValue(\.badgeProminence, prominence)
  }

  /// Shows a text on this row or tab.
  public func badge(_ label: Text?) -> some View { modifier(BadgeModifier(badge: label)) }
  /// Shows a count on this row or tab, unless it is zero.
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(count, format: .number)) }
  /// Shows a text on this row or tab.
  public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }
  /// Shows a string on this row or tab, as it is.
  @_disfavoredOverload public func badge<S: StringProtocol>(_ label: S?) -> some View { badge(label.map { Text($0) }) }
}

extension TabContent {
  /// Shows a count on this tab, unless it is zero.
  public func badge(_ count: Int) -> some TabContent<TabValue> {
    badge(count == 0 ? nil : Text(count, format: .number))
  }
  /// Shows a text on this tab.
  public func badge(_ label: Text?) -> some TabContent<TabValue> {
    _Tabs<TabValue>(_tabs.containerValue(\.badge, label))
  }
  /// Shows a text on this tab.
  public func badge(_ key: LocalizedStringKey) -> some TabContent<TabValue> { badge(Text(key)) }
}
