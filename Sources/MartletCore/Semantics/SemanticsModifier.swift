struct SemanticsModifier: WrappingModifier {
  /// Makes the view one element with this role. Without it, the other values go to the element that the view is.
  var role: SemanticElement.Role?
  /// The role of an element inside that becomes this one.
  var replacedRole: SemanticElement.Role?
  var mergesContent: Bool = false
  var dropsContent: Bool = false
  var value: String?
  var id: String?
  var change: (@MainActor (inout SemanticElement, EnvironmentValues) -> Void)?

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
        if role == .textField {
          (element.frame, element.node) = (SemanticElement(role: role, node: self, transform: transform).frame, self)
        }
      } else if modifier.role == .textField, modifier.replacedRole != nil {
        // A style has put other views around the field.
        elements += inner
        return
      } else if modifier.mergesContent {
        element.merge(inner)
      } else {
        element.children = inner
      }
      (element.value, element.id) = (modifier.value ?? element.value, modifier.id ?? element.id)
      modifier.change?(&element, environment)
      elements.append(element)
    }
  }

  func update(_ node: Wrapper) {
    node.modifier = self
    // Assistive technology is brought up to date after each frame.
    if node.graph.traits.isAssisted { node.graph.requestFrame() }
  }
}

extension View {
  package func semantics(
    _ role: SemanticElement.Role, value: String? = nil, replacing inner: SemanticElement.Role? = nil
  ) -> some View {
    modifier(SemanticsModifier(role: role, replacedRole: inner, mergesContent: role.mergesContent, value: value))
  }

  /// Changes the element that this view is.
  package func describing(_ change: @escaping @MainActor (inout SemanticElement, EnvironmentValues) -> Void)
    -> some View
  {
    modifier(SemanticsModifier(change: change))
  }
}
