import MartletRequests

/// The node of a view with a body, whatever the view's type.
@MainActor protocol BodyHolder: Node {
  var viewType: Any.Type { get }
  var slots: [AnyObject?] { get }
  /// The view as its body sees it.
  var installedView: Any { get }
}

/// What the engine notes down while a tool watches the app.
@MainActor package enum Inspection {
  /// Called when a window has drawn.
  package static var onDraw: (() -> Void)?

  private(set) static var runs: [ObjectIdentifier: (count: Int, reasons: [String])] = [:]
  private static var names: [ObjectIdentifier: String?] = [:]

  static func noteRun(of node: some BodyHolder, isFirst: Bool) {
    guard name(of: node.viewType) != nil else { return }
    runs[ObjectIdentifier(node)] = ((isFirst ? 0 : runs[ObjectIdentifier(node)]?.count ?? 0) + 1, BodyRun.reasons)
  }

  /// The name of one of the app's own types. Ours have none.
  static func name(of type: Any.Type) -> String? {
    if let known = names[ObjectIdentifier(type)] { return known }
    let whole: Substring = String(reflecting: type).trimmingPrefix("(extension in ")
    let isOurs: Bool = [
      "MartletCore", "MartletControls", "MartletApp", "MartletData", "MartletKits", "Martlet", "Charts", "PhotosUI",
      "Swift",
    ].contains(whole.prefix(while: \.isLetter))
    let name: String? = isOurs ? nil : String("\(type)".prefix { $0 != "<" })
    names[ObjectIdentifier(type)] = .some(name)
    return name
  }
}

extension ViewGraph {
  /// The app's views, and the window's picture taken apart into layers, from back to front.
  package func inspect(_ request: InspectionRequest) -> (window: InspectedWindow, layers: [[DisplayItem]]) {
    let shown: [ShownNode] = shownNodes
    let layers: Layers = Layers(request.wantsLayers ? shown : [])
    let byNode: [ObjectIdentifier: ShownNode] = Dictionary(shown.map { (ObjectIdentifier($0.node), $0) }) { $1 }
    var views: [InspectedView] = []
    /// Returns the outermost nodes that are shown, and the lowest layer that is drawn on.
    func visit(_ node: Node, depth: Int) -> (members: [ShownNode], layer: Int?) {
      guard node.life == .alive else { return ([], nil) }
      let (entry, index): (InspectedView?, Int) = (node.inspected(depth: depth, chosen: request.chosen), views.count)
      if let entry { views.append(entry) }
      var (members, layer): ([ShownNode], Int?) = ([], layers.levels[ObjectIdentifier(node)])
      node.forEachOwned {
        let inner: (members: [ShownNode], layer: Int?) = visit($0, depth: entry == nil ? depth : depth + 1)
        members += inner.members
        layer = [layer, inner.layer].compactMap { $0 }.min()
      }
      if let own = byNode[ObjectIdentifier(node)] { members = [own] }
      if entry != nil { views[index].place(at: members, layer: layer) }
      return (members, layer)
    }
    if let root { _ = visit(root, depth: 0) }
    var window: InspectedWindow = InspectedWindow(size: traits.size, views: views)
    window.layerCount = layers.items.count
    return (window, layers.items)
  }
}

extension InspectedView {
  @MainActor fileprivate mutating func place(at members: [ShownNode], layer: Int?) {
    func rect(_ all: [Bounds]) -> CGRect? {
      let whole: Bounds = all.reduce(.empty) { $0.union($1) }
      return whole.isEmpty || !(whole.width + whole.height).isFinite ? nil : whole.rect
    }
    frame = rect(members.map(\.frame))
    reachable = rect(members.filter { !$0.isCovered }.map { $0.frame.intersection($0.clip) })
    self.layer = layer
    // A modifier on a list of members has their wrappers beside them, not around them.
    let all: Set<ObjectIdentifier?> = Set(members.map { ObjectIdentifier($0.node) })
    let outermost: [ShownNode] = members.filter { !all.contains($0.node.layoutParent.map(ObjectIdentifier.init)) }
    guard outermost.count == 1, case let node = outermost[0].node else { return }
    let sides: [String] = [node.proposal.width, node.proposal.height].map {
      $0.map { $0.isFinite ? Double($0).formatted(.number.precision(.fractionLength(0...1))) : "∞" } ?? "nil"
    }
    (proposed, answered) = (sides.joined(separator: " × "), node.frame.size)
  }
}

extension Node {
  fileprivate func inspected(depth: Int, chosen: Int?) -> InspectedView? {
    var view: InspectedView = InspectedView(id: Int(bitPattern: ObjectIdentifier(self)), depth: depth)
    if let place = (self as? PlacedNode)?.place {
      view.spot = SourceSpot(
        module: String("\(place.fileID)".prefix { $0 != "/" }), path: "\(place.path)", line: place.line,
        column: place.column)
    } else if let holder = self as? any BodyHolder, let name = Inspection.name(of: holder.viewType) {
      view.type = name
      (view.runs, view.reasons) = Inspection.runs[ObjectIdentifier(self)] ?? (0, [])
      if view.id == chosen { view.state = Describing.properties(of: holder.installedView) }
    } else {
      return nil
    }
    if view.id == chosen { view.environment = Describing.environment(of: fixedMember?.innermost.scope ?? scope) }
    return view
  }
}

/// Sorts what is drawn into layers: each thing is one above the highest that it overlaps.
@MainActor private struct Layers {
  private static let limit: Int = 12

  private(set) var items: [[DisplayItem]] = []
  private(set) var levels: [ObjectIdentifier: Int] = [:]

  init(_ nodes: [ShownNode]) {
    var placed: [(area: Bounds, level: Int)] = []
    for shown in nodes {
      var isLeaf: Bool = true
      shown.node.forEachChild { _ in isLeaf = false }
      guard isLeaf || shown.node is TextNode, case let area = shown.frame.intersection(shown.clip), !area.isEmpty else {
        continue
      }
      let builder: DisplayListBuilder = DisplayListBuilder(visible: shown.clip, scale: 1)
      builder.withClip(shown.clip) { builder.withTransform(shown.transform) { shown.node.draw(in: builder) } }
      guard !builder.items.isEmpty else { continue }
      let below: Int = placed.lazy.filter { $0.area.intersects(area.outset(by: -1)) }.map(\.level).max() ?? -1
      let level: Int = min(below + 1, Self.limit - 1)
      if level == items.count { items.append([]) }
      items[level] += builder.items
      placed.append((area, level))
      levels[ObjectIdentifier(shown.node)] = level
    }
  }
}
