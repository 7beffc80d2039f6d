/// Something that a user can perceive.
package struct SemanticElement {
  package enum Role: String {
    case window, group, text, heading, image, button, link, toggle, textField, progress, tab, tabBar, toolbar, list,
      sheet, alert, menu, popover, slider, option, row, table

    /// Whether what is inside is read as the element's own text.
    var mergesContent: Bool { isControl || self == .heading || self == .progress }
    package var isControl: Bool { [.button, .link, .toggle, .tab, .textField, .slider, .option, .row].contains(self) }
  }

  /// A text field's state. Its offsets count the Unicode scalars of the element's value.
  package struct Editor {
    package let kind: EditableText.Kind
    package let anchor: Int, caret: Int
    package let replace: @MainActor (Range<Int>, String) -> Void
  }

  /// A number within bounds.
  package struct Amount {
    package let value: Double
    package let bounds: ClosedRange<Double>
    package let set: (@MainActor (Double) -> Void)?

    package init(_ value: Double, in bounds: ClosedRange<Double> = 0...1, set: (@MainActor (Double) -> Void)? = nil) {
      (self.value, self.bounds, self.set) = (value, bounds, set)
    }
  }

  package var role: Role
  /// Where it is drawn now, in the window.
  package var frame: CGRect
  package var text: String?
  package var value: String?
  package var hint: String?
  package var id: String?
  package var isTruncated: Bool = false
  package var isEnabled: Bool = true
  package var isSelected: Bool = false
  package var isFocused: Bool = false
  package var isExpanded: Bool?
  /// The runs of its text that are to be read in some special way, each as its `text` and its hints.
  package var speech: [[String: String]] = []
  package var editor: Editor?
  package var amount: Amount?
  /// What activating it does, if that is not what a click does.
  package var defaultAction: (@MainActor () -> Void)?
  package var actions: [(name: String, run: @MainActor () -> Void)] = []
  package var children: [SemanticElement] = []
  /// Whether it holds only buttons that are to become the actions of the element beside it.
  package var isActionList: Bool = false
  var sortPriority: Double = 0
  /// Whether the elements beside it are out of reach.
  var isModal: Bool = false
  var node: LayoutNode?

  /// The same for as long as its view is there.
  package var identity: ObjectIdentifier? { node.map(ObjectIdentifier.init) }
}

extension SemanticElement {
  @MainActor init(role: Role, node: LayoutNode, transform: CGAffineTransform) {
    self.init(role: role, frame: CGRect(origin: .zero, size: node.presentedFrame.size).applying(transform), node: node)
    if role.mergesContent, role != .heading { isEnabled = node.environment.isEnabled }
  }

  /// Takes its text from the texts inside it or, if there are none, from the images. Controls inside stay apart.
  mutating func merge(_ inner: [SemanticElement]) {
    // A row that is a link is read as that link.
    let texts: [SemanticElement] = inner.filter {
      $0.role == .text || $0.role == .heading || (role == .row && $0.role == .button && inner.count == 1)
    }
    let words: [String] = (texts.isEmpty ? inner.filter { $0.role == .image } : texts).compactMap(\.text).filter {
      !$0.isEmpty
    }
    text = words.isEmpty ? nil : words.joined(separator: ", ")
    isTruncated = texts.contains(where: \.isTruncated)
    if let same = inner.first(where: { $0.role == role }) { (value, editor) = (same.value, same.editor) }
    children = inner.filter {
      $0.id != nil
        || ($0.role == .text ? texts.count > 1 : $0.role != .image && !($0.role == .textField && role == .textField))
    }
    if role == .row, texts.count == 1, inner.count == 1, inner[0].id == nil { children = inner[0].children }
    actions = inner.filter { $0.role == .text || role == .row }.flatMap(\.actions)
  }

  /// Puts the whole tree in reading order.
  mutating func arrange() {
    if let modal = children.last(where: \.isModal) { children = [modal] }
    if children.contains(where: { $0.sortPriority != 0 }) { children.sort { $0.sortPriority > $1.sortPriority } }
    for index in children.indices { children[index].arrange() }
  }

  /// Marks the innermost control around the focused node, or else the chosen or the first element inside that.
  @MainActor mutating func markFocus(on focused: LayoutNode) {
    let around: Set<ObjectIdentifier> = Set(focused.ancestry.map(ObjectIdentifier.init))
    func isInside(_ element: SemanticElement) -> Bool { element.node?.ancestry.contains { $0 === focused } == true }
    _ =
      markFirst { $0.role.isControl && $0.identity.map(around.contains) == true }
      || markFirst { $0.isSelected && isInside($0) } || markFirst(where: isInside)
  }

  private mutating func markFirst(where matches: (SemanticElement) -> Bool) -> Bool {
    if children.indices.contains(where: { children[$0].markFirst(where: matches) }) { return true }
    isFocused = matches(self)
    return isFocused
  }
}
