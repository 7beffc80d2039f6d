import MartletSupport

/// What a view draws when it is laid out once, at a size of its own choosing.
@MainActor package struct Snapshot {
  package let size: CGSize
  package let items: [DisplayItem]

  /// The longest side, in points: that of 5,000 pages of A4.
  private static let maximumSide: CGFloat = 4_210_000

  /// It may be called at any time, even from a body. Gives nil for a view with no size, or one too large.
  package init?(_ view: some View, proposal: ProposedViewSize, traits given: WindowTraits) {
    var traits: WindowTraits = given
    (traits.proposal, traits.size) = (proposal, proposal.replacingUnspecifiedDimensions(by: given.size))
    let made: (size: CGSize, items: [DisplayItem])? = Scheduler.runApart {
      let graph: ViewGraph = ViewGraph(view, traits: traits)
      defer { graph.close() }
      graph.update()
      guard let size = graph.root?.frame.size, size.width > 0, size.height > 0 else { return nil }
      guard max(size.width, size.height) <= Self.maximumSide else {
        Diagnostics.report("a view of \(size.width) by \(size.height) points is too large to render")
        return nil
      }
      // What the view animates as it appears is shown finished.
      _ = graph.frame(at: 0)
      graph.setNeedsDisplay()
      return (size, graph.frame(at: graph.hasFiniteAnimations ? 3600 : 0) ?? [])
    }
    guard let made else { return nil }
    (size, items) = made
  }
}
