extension ScrollNode: Responder {
  var followsInput: Bool { environment.isScrollEnabled }

  func bounces(along axis: Axis) -> Bool {
    axes.contains(axis: axis)
      && (range(along: axis) > 0 || options.alwaysBounces.contains(axis: axis)
        || (axis == .vertical && options.pull != nil))
  }

  /// Whether there is any content beyond the edge that a distance, from the left and the top, leads to.
  func canMove(by distance: CGFloat, along axis: Axis) -> Bool {
    mirrored(CGPoint(main: distance, cross: 0, along: axis))[axis] < 0
      ? offset[axis] > 0.5 : offset[axis] < range(along: axis) - 0.5
  }

  func drag(by distance: CGPoint) { scrolling.drag(by: mirrored(distance)) }

  func endDrag(velocity: CGPoint) { scrolling.release(velocity: mirrored(velocity)) }

  func handleKey(_ key: KeyEvent) -> Bool {
    guard environment.isScrollTakingKeys else { return false }
    let page: CGFloat = frame.height * 0.9
    let steps: [String: CGFloat] = [
      "Up": -40, "Down": 40, "Page_Up": -page, "Page_Down": page, "Home": -.infinity, "End": .infinity,
    ]
    if let step = steps[key.name] {
      return handleWheel(step, along: .vertical, isSmooth: graph.traits.isInteractive && step.isFinite)
    }
    return ["Left": -40, "Right": 40][key.name].map {
      handleWheel($0, along: .horizontal, isSmooth: graph.traits.isInteractive)
    } ?? false
  }

  func handleWheel(_ distance: CGFloat, along axis: Axis, isSmooth: Bool) -> Bool {
    followsInput
      && scrolling.step(
        by: mirrored(CGPoint(main: distance, cross: 0, along: axis))[axis], along: axis, isSmooth: isSmooth)
  }

  func handleShortcut(_ key: KeyEvent) -> Bool { axes.contains(.vertical) && handleKey(key) }
}

extension [ScrollNode] {
  /// Of nested views, the innermost that can move a way, or else the outermost that can stretch.
  @MainActor func taker(of distance: CGFloat, along axis: Axis) -> ScrollNode? {
    first { $0.canMove(by: distance, along: axis) } ?? last { $0.bounces(along: axis) }
  }
}
