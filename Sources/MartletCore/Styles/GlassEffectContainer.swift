/// Lets the panes of glass within it flow into each other where they come near.
public struct GlassEffectContainer<Content: View>: View {
  private let spacing: CGFloat
  private let content: Content

  /// Creates a container, in which panes start to join when they are less than `spacing` apart.
  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    (self.spacing, self.content) = (spacing ?? 8, content())
  }

  public var body: some View {
    VStack { content }.modifier(GlassMerger(spacing: spacing.isFinite ? max(0, spacing) : 0))
  }
}

private struct GlassMerger: WrappingModifier {
  let spacing: CGFloat

  final class Wrapper: WrapperNode, PlainWrapper {
    var gap: CGFloat = 0
    private var blends: [[Path]: Path] = [:]

    override func draw(in builder: DisplayListBuilder) {
      var items: [DisplayItem?] = builder.record(showing: builder.localVisible.outset(by: gap * 2)) {
        child.render(in: builder)
      }.flatMap(Self.liftingPanes)
      let known: [[Path]: Path] = blends
      blends = [:]
      for cluster in clusters(of: united(&items)) where cluster.count > 1 {
        let paths: [Path] = cluster.map(\.pane.path)
        blends[paths] = known[paths] ?? Path(blending: paths, across: gap)
        for (index, _) in cluster { items[index] = nil }
        items[cluster[0].index] = blends[paths].map { GlassPane(path: $0, look: cluster[0].pane.look).item }
      }
      builder.add(items.compactMap { $0 })
    }

    /// Takes the panes that are morphing out of the fades of their views.
    private static func liftingPanes(from item: DisplayItem) -> [DisplayItem] {
      guard case .group(.opacity(let opacity), let inner) = item.content else { return [item] }
      func isMorphing(_ item: DisplayItem) -> Bool {
        if case .group(.tag(let tag), _) = item.content { (tag as? GlassPane)?.isMorphing == true } else { false }
      }
      guard inner.contains(where: isMorphing) else { return [item] }
      return (inner.filter(isMorphing) + inner.filter { !isMorphing($0) }.grouped(.opacity(opacity * opacity))).map {
        $0.offset(by: item.origin)
      }
    }

    /// Replaces the panes of each union with one around them all, and returns the panes that are left.
    private func united(_ items: inout [DisplayItem?]) -> [(index: Int, pane: GlassPane)] {
      var panes: [(index: Int, pane: GlassPane)] = []
      for (index, item) in items.enumerated() {
        guard let item, case .group(.tag(let tag), _) = item.content, var pane = tag as? GlassPane else { continue }
        pane.path = pane.path.offsetBy(dx: item.origin.x, dy: item.origin.y)
        guard pane.union != nil, let first = panes.firstIndex(where: { $0.pane.union == pane.union }) else {
          panes.append((index, pane))
          continue
        }
        let whole: CGRect = panes[first].pane.path.hull.union(pane.path.hull).rect
        var radius: CGFloat = min(pane.path.hull.width, pane.path.hull.height) / 2
        if case .rounded(_, let radii, _) = pane.path.storage { radius = radii.topLeft }
        panes[first].pane.path = Path(roundedRect: whole, cornerRadius: radius)
        (items[panes[first].index], items[index]) = (panes[first].pane.item, nil)
      }
      return panes
    }

    private func clusters(of panes: [(index: Int, pane: GlassPane)]) -> [[(index: Int, pane: GlassPane)]] {
      panes.reduce(into: []) { clusters, next in
        let reach: Bounds = next.pane.path.hull.outset(by: gap - 0.5)
        let split: Int = clusters.partition {
          $0.contains { $0.pane.look == next.pane.look && $0.pane.path.hull.intersects(reach) }
        }
        clusters[split...] = [(clusters[split...].joined() + [next]).sorted { $0.index < $1.index }]
      }
    }
  }

  func update(_ node: Wrapper) {
    if node.gap != spacing { node.setNeedsDisplay() }
    node.gap = spacing
  }
}
