import MartletCore

/// Something that a user can perceive.
public struct Element {
  let source: SemanticElement

  init(_ source: SemanticElement) { self.source = source }

  /// What it is: `window`, `group`, `text`, `heading`, `image`, `button`, `link`, `toggle`, `textField`, `progress`, `tab`,
  /// `tabBar`, `toolbar`, `list`, `row`, `table`, `slider`, `option`, `sheet`, `alert`, `menu` or `popover`.
  public var role: String { source.role.rawValue }
  /// Where it is drawn now, in the window.
  public var frame: CGRect { source.frame }
  /// Its whole text, or its accessibility label.
  public var text: String? { source.text }
  /// Its value, if it is a control that has one.
  public var value: String? { source.value }
  /// Its accessibility identifier.
  public var id: String? { source.id }
  /// Whether its text does not fit.
  public var isTruncated: Bool { source.isTruncated }
  /// False for a control that is disabled.
  public var isEnabled: Bool { source.isEnabled }
  /// Whether it is chosen.
  public var isSelected: Bool { source.isSelected }
  /// Whether it has the keyboard's focus.
  public var isFocused: Bool { source.isFocused }
  /// What activating it does, or its tooltip.
  public var hint: String? { source.hint }
  /// The names of the actions that it offers to assistive technology.
  public var actions: [String] { source.actions.map(\.name) }
  /// The runs of its text that are to be read out in some special way, each as its `text` and its hints.
  public var speech: [[String: String]] { source.speech }
  /// What is directly inside it.
  public var children: [Element] { source.children.map(Element.init) }
  /// All that is inside it, in reading order.
  public var descendants: [Element] { children.flatMap { [$0] + $0.descendants } }
  /// The texts of all that is inside it, in reading order.
  public var texts: [String] { descendants.compactMap(\.text) }

  var isControl: Bool { source.role.isControl }
}

extension Element: Encodable {
  private enum Key: CodingKey {
    case role, frame, text, value, id, truncated, disabled, selected, focused, hint, actions, speech, children
  }

  public func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<Key> = encoder.container(keyedBy: Key.self)
    try container.encode(role, forKey: .role)
    let numbers: [Double] = [frame.origin.x, frame.origin.y, frame.size.width, frame.size.height]
    try container.encode(numbers.map { $0.isFinite ? ($0 * 1000).rounded() / 1000 + 0 : 0 }, forKey: .frame)
    try container.encodeIfPresent(text, forKey: .text)
    try container.encodeIfPresent(value, forKey: .value)
    try container.encodeIfPresent(id, forKey: .id)
    if isTruncated { try container.encode(true, forKey: .truncated) }
    if !isEnabled { try container.encode(true, forKey: .disabled) }
    if isSelected { try container.encode(true, forKey: .selected) }
    if isFocused { try container.encode(true, forKey: .focused) }
    try container.encodeIfPresent(hint, forKey: .hint)
    if !actions.isEmpty { try container.encode(actions, forKey: .actions) }
    if !speech.isEmpty { try container.encode(speech, forKey: .speech) }
    if !children.isEmpty || source.role == .window { try container.encode(children, forKey: .children) }
  }
}
