/// Something that a user can perceive.
package struct SemanticElement {
  package enum Role: String {
    case window, group, text, heading, image, button, link, toggle, textField, progress, tab, tabBar, toolbar, list,
      sheet, alert, menu, popover, slider, option

    /// Whether what is inside is read as the element's own text.
    var mergesContent: Bool {
      [.heading, .button, .link, .toggle, .progress, .tab, .textField, .slider, .option].contains(self)
    }
  }

  package var role: Role
  /// Where it is drawn now, in the window.
  package var frame: CGRect
  package var text: String?
  package var value: String?
  package var id: String?
  package var isTruncated: Bool = false
  package var isEnabled: Bool = true
  /// The runs of its text that are to be read in some special way, each as its `text` and its hints.
  package var speech: [[String: String]] = []
  package var children: [SemanticElement] = []
  var node: LayoutNode?
}

extension SemanticElement {
  @MainActor init(role: Role, node: LayoutNode, transform: CGAffineTransform) {
    self.init(role: role, frame: CGRect(origin: .zero, size: node.presentedFrame.size).applying(transform), node: node)
    if role.mergesContent, role != .heading { isEnabled = node.environment.isEnabled }
  }

  /// Takes its text from the texts inside it or, if there are none, from the images. Controls inside stay apart.
  fileprivate mutating func merge(_ inner: [SemanticElement]) {
    let texts: [SemanticElement] = inner.filter { $0.role == .text || $0.role == .heading }
    let words: [String] = (texts.isEmpty ? inner.filter { $0.role == .image } : texts).compactMap(\.text)
    text = words.isEmpty ? nil : words.joined(separator: ", ")
    isTruncated = texts.contains(where: \.isTruncated)
    value = inner.first { $0.role == role }?.value
    children = inner.filter {
      $0.id != nil
        || ($0.role == .text ? texts.count > 1 : $0.role != .image && !($0.role == .textField && role == .textField))
    }
  }
}

private struct SemanticsModifier: WrappingModifier {
  /// Makes the view one element with this role. Without it, the other values go to the element that the view is.
  var role: SemanticElement.Role?
  /// The role of an element inside that becomes this one.
  var replacedRole: SemanticElement.Role?
  var mergesContent: Bool = false
  var dropsContent: Bool = false
  var label: Text?
  var value: Text?
  var id: String?

  final class Wrapper: WrapperNode, PlainWrapper {
    var modifier: SemanticsModifier = SemanticsModifier()

    override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
      var inner: [SemanticElement] = []
      if !modifier.dropsContent { super.describe(to: &inner, transform: transform) }
      var element: SemanticElement = SemanticElement(role: modifier.role ?? .group, node: self, transform: transform)
      if modifier.role == nil, inner.count == 1,
        modifier.id == nil || (inner[0].id == nil && inner[0].node?.innermost === innermost)
      {
        element = inner[0]
      } else if let role = modifier.role, inner.count == 1, inner[0].role == modifier.replacedRole {
        element = inner[0]
        element.role = role
      } else if modifier.mergesContent {
        element.merge(inner)
      } else {
        element.children = inner
      }
      element.text = modifier.label?.string(in: environment) ?? element.text
      element.value = modifier.value?.string(in: environment) ?? element.value
      element.id = modifier.id ?? element.id
      elements.append(element)
    }
  }

  func update(_ node: Wrapper) { node.modifier = self }
}

/// What becomes of the elements inside a view that is made one element.
public struct AccessibilityChildBehavior: Hashable, Sendable {
  fileprivate let merges: Bool
  fileprivate let drops: Bool

  /// They are left out.
  public static let ignore: Self = Self(merges: false, drops: true)
  /// They stay, as its children.
  public static let contain: Self = Self(merges: false, drops: false)
  /// Their texts become its text.
  public static let combine: Self = Self(merges: true, drops: false)
}

extension View {
  package func semantics(
    _ role: SemanticElement.Role, value: String? = nil, replacing inner: SemanticElement.Role? = nil
  ) -> some View {
    modifier(
      SemanticsModifier(
        role: role, replacedRole: inner, mergesContent: role.mergesContent, value: value.map(Text.init(verbatim:))))
  }

  /// Makes the view one element for tests and assistive technology.
  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
    modifier(
      SemanticsModifier(
        role: children == .contain ? .group : .text, mergesContent: children.merges, dropsContent: children.drops))
  }

  /// Names the view for tests.
  public func accessibilityIdentifier(_ identifier: String) -> some View { modifier(SemanticsModifier(id: identifier)) }

  /// Says what the view is.
  public func accessibilityLabel(_ label: Text) -> some View { modifier(SemanticsModifier(label: label)) }
  /// Says what the view is.
  public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some View { accessibilityLabel(Text(labelKey)) }
  /// Says what the view is.
  @_disfavoredOverload public func accessibilityLabel<S: StringProtocol>(_ label: S) -> some View {
    accessibilityLabel(Text(label))
  }

  /// Says what value the view has.
  public func accessibilityValue(_ valueDescription: Text) -> some View {
    modifier(SemanticsModifier(value: valueDescription))
  }
  /// Says what value the view has.
  public func accessibilityValue(_ valueKey: LocalizedStringKey) -> some View { accessibilityValue(Text(valueKey)) }
  /// Says what value the view has.
  @_disfavoredOverload public func accessibilityValue<S: StringProtocol>(_ value: S) -> some View {
    accessibilityValue(Text(value))
  }
}
