/// Says which view has the keyboard's focus, and moves the focus when it is set.
@propertyWrapper public struct FocusState<Value: Hashable>: DynamicProperty {
  /// What `focused` ties to a view.
  @propertyWrapper public struct Binding {
    fileprivate let value: MartletCore.Binding<Value>

    /// The value of the view that has the focus.
    public var wrappedValue: Value {
      get { value.wrappedValue }
      nonmutating set { value.wrappedValue = newValue }
    }

    /// The binding itself.
    public var projectedValue: Binding { self }
  }

  private var state: State<Value>

  /// Creates state that says whether one view has the focus.
  public init() where Value == Bool { state = State(wrappedValue: false) }

  /// Creates state that says which of several views has the focus.
  public init<T: Hashable>() where Value == T? { state = State() }

  /// The value of the view that has the focus.
  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  /// A binding to give to `focused`.
  public var projectedValue: Binding { Binding(value: state.projectedValue) }
}

/// Stands around a view whose focus is tied to some state.
final class FocusAnchor: WrapperNode, PlainWrapper {
  var wantsFocus: Bool = false
  var report: (Bool) -> Void = { _ in }
}

private struct FocusAnchorModifier: WrappingModifier {
  let wantsFocus: Bool
  let report: (Bool) -> Void

  func update(_ node: FocusAnchor) {
    if node.wantsFocus != wantsFocus { node.graph.input.focus.follow(node) }
    (node.wantsFocus, node.report) = (wantsFocus, report)
  }
}

/// Reads the state in a body of its own, so that the view which declares it need not run again.
private struct FocusedModifier<Value: Hashable>: ViewModifier {
  @Binding var state: Value
  let value: Value
  let none: Value

  func body(content: Content) -> some View {
    content.modifier(
      FocusAnchorModifier(wantsFocus: state == value) { hasFocus in
        if hasFocus != (state == value) { state = hasFocus ? value : none }
      }
    )
    .register(state == value ? AnyHashable(value) : nil, in: \.focusRequests)
  }
}

extension EnvironmentValues {
  /// The values of the focus states that want a view inside.
  @Entry package var focusRequests: Registry<AnyHashable>? = nil
}

extension Subview {
  /// Whether a focus state wants a view in it, which may not be on screen.
  package var wantsFocus: Bool {
    func search(_ node: LayoutNode) -> Bool {
      var isFound: Bool = (node as? FocusAnchor)?.wantsFocus ?? false
      node.forEachChild { isFound = isFound || search($0) }
      return isFound
    }
    return member.map(search) ?? false
  }
}

extension View {
  /// Ties whether the first control in this view has the focus to some state.
  public func focused(_ condition: FocusState<Bool>.Binding) -> some View {
    modifier(FocusedModifier(state: condition.value, value: true, none: false))
  }

  /// Has some state hold a value while the first control in this view has the focus.
  public func focused<Value: Hashable>(_ binding: FocusState<Value?>.Binding, equals value: Value) -> some View {
    modifier(FocusedModifier(state: binding.value, value: value, none: nil))
  }
}
