/// A view that things can be dropped on.
package struct DropTarget {
  let accepts: (Cargo) -> Bool
  let onTargeted: (Bool) -> Void
  let receive: ([Cargo], CGPoint) -> Void

  package init(
    accepts: @escaping (Cargo) -> Bool, onTargeted: @escaping (Bool) -> Void,
    receive: @escaping ([Cargo], CGPoint) -> Void
  ) {
    (self.accepts, self.onTargeted, self.receive) = (accepts, onTargeted, receive)
  }
}

extension InputRouter {
  /// Moves a drag over the window or, with no point, out of it. Returns whether a view would take it there.
  @discardableResult package func drag(_ cargo: [Cargo], to point: CGPoint?) -> Bool {
    let target: (any Responder)? = responders(at: point).first { responder in
      responder.isEnabled && responder.dropTarget.map { cargo.contains(where: $0.accepts) } == true
    }
    if target !== targeted {
      targeted?.dropTarget?.onTargeted(false)
      target?.dropTarget?.onTargeted(true)
    }
    targeted = target
    return target != nil
  }

  @discardableResult package func drop(_ cargo: [Cargo], at point: CGPoint) -> Bool {
    guard drag(cargo, to: point), let node = targeted, let target = node.dropTarget else { return false }
    drag([], to: nil)
    target.receive(cargo.filter(target.accepts), point.applying(node.transform(isPresented: true).inverted()))
    return true
  }
}
