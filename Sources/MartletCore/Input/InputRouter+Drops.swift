/// A view that things can be dropped on.
package struct DropTarget {
  let accepts: (Cargo) -> Bool
  let onTargeted: (Bool) -> Void
  let receive: ([Cargo], CGPoint) -> Void
  package var onMoved: (([Cargo], CGPoint) -> Void)?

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
    let target: (any Responder)? = taker(of: cargo, at: point)
    if target !== targeted {
      targeted?.dropTarget?.onTargeted(false)
      target?.dropTarget?.onTargeted(true)
    }
    targeted = target
    if let target, let point {
      target.dropTarget?.onMoved?(cargo, point.applying(target.transform(isPresented: true).inverted()))
    }
    return target != nil
  }

  private func taker(of cargo: [Cargo], at point: CGPoint?) -> (any Responder)? {
    responders(at: point).first { $0.isEnabled && $0.dropTarget.map { cargo.contains(where: $0.accepts) } == true }
  }

  @discardableResult package func drop(_ cargo: [Cargo], at point: CGPoint) -> Bool {
    let node: (any Responder)? = taker(of: cargo, at: point)
    defer { drag([], to: nil) }
    guard let node, let target = node.dropTarget else { return false }
    target.receive(cargo.filter(target.accepts), point.applying(node.transform(isPresented: true).inverted()))
    return true
  }
}
