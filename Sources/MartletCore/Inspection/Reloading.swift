/// Runs every body again once some have been replaced.
///
/// A body of a new shape builds its views afresh. Each of the app's own takes over the state of one of its type that went.
@MainActor package enum Reloading {
  private static var donors: [ObjectIdentifier: [(node: Node, slots: [AnyObject?])]] = [:]

  /// A preview's own code often makes its sample data, so it is left alone unless it may call what was replaced.
  package static func reload(_ graphs: [ViewGraph], includingPreviews: Bool) {
    Scheduler.flush()
    func visit(_ node: Node) {
      if let holder = node as? any BodyHolder, !holder.slots.isEmpty, Inspection.name(of: holder.viewType) != nil {
        let kept: [AnyObject?] = holder.slots.map { $0 is any StateStorage ? $0 : nil }
        donors[ObjectIdentifier(holder.viewType), default: []].append((node, kept))
      }
      let isPreview: Bool = (node as? any BodyHolder).flatMap { Inspection.name(of: $0.viewType) } == "__Preview"
      if isPreview ? includingPreviews : node is any BodyHolder || node.token != nil { node.setNeedsUpdate() }
      node.forEachOwned { if $0.life == .alive { visit($0) } }
    }
    for root in graphs.compactMap(\.root) { visit(root) }
    Scheduler.flush()
    donors = [:]
  }

  static func inheritedSlots(for type: Any.Type) -> [AnyObject?]? {
    guard !donors.isEmpty, let index = donors[ObjectIdentifier(type)]?.firstIndex(where: { $0.node.life != .alive })
    else { return nil }
    return donors[ObjectIdentifier(type)]?.remove(at: index).slots
  }
}
