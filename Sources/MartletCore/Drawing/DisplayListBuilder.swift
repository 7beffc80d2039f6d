/// Collects what nodes draw. Corners snap to pixels here, so layout can keep its fractions.
@MainActor final class DisplayListBuilder {
  /// All that decides what an unchanged node draws.
  struct Place: Equatable {
    let offset: CGPoint
    let visible: Bounds
    let scale: CGFloat
  }

  var items: [DisplayItem] = []
  /// Where the node being drawn is, in the coordinates of `items`.
  var offset: CGPoint = .zero
  /// What can be seen, in the coordinates of `items`.
  private(set) var visible: Bounds
  let scale: CGFloat

  init(visible: Bounds, scale: CGFloat) { (self.visible, self.scale) = (visible, scale) }

  /// The nearest pixel, with ties going up. The small extra keeps rounding errors from breaking a tie either way.
  func snap(_ value: CGFloat) -> CGFloat { (value * scale + 0.5001).rounded(.down) / scale }

  var place: Place { Place(offset: offset, visible: visible, scale: scale) }

  private var origin: CGPoint { CGPoint(x: snap(offset.x), y: snap(offset.y)) }

  /// The rectangle of a node of that size, with both corners snapped, so that neighbours never gap.
  func snappedRect(_ size: CGSize) -> CGRect {
    CGRect(
      x: 0, y: 0, width: snap(offset.x + size.width) - snap(offset.x),
      height: snap(offset.y + size.height) - snap(offset.y))
  }

  func add(_ content: DisplayItem.Content) { items.append(DisplayItem(content, at: origin)) }

  func add(_ content: DisplayItem.Content, at point: CGPoint) {
    items.append(DisplayItem(content, at: origin.offset(by: point)))
  }

  func add(_ recorded: [DisplayItem]) {
    guard origin == .zero else {
      items += recorded.lazy.map { [origin] in $0.offset(by: origin) }
      return
    }
    if items.isEmpty { items = recorded } else { items += recorded }
  }

  func withOffset(_ shift: CGPoint, _ body: () -> Void) {
    let outer: CGPoint = offset
    offset = outer.offset(by: shift)
    body()
    offset = outer
  }

  /// What `body` draws, measured from the node being drawn. `area` is the part of that which can be seen.
  func record(showing area: Bounds, _ body: () -> Void) -> [DisplayItem] {
    guard !area.isEmpty else { return [] }
    let (outerOffset, outerVisible, outerItems): (CGPoint, Bounds, [DisplayItem]) = (offset, visible, items)
    (items, offset, visible) = ([], offset.relative(to: origin), area)
    body()
    let inner: [DisplayItem] = items
    (items, offset, visible) = (consume outerItems, outerOffset, outerVisible)
    return inner
  }

  /// What `body` draws from the origin, wherever the node being drawn is.
  func recordApart(showing area: Bounds, _ body: () -> Void) -> [DisplayItem] {
    let outer: CGPoint = exchange(&offset, with: .zero)
    defer { offset = outer }
    return record(showing: area, body)
  }

  /// What can be seen, measured from the node being drawn.
  var localVisible: Bounds { visible.offset(by: origin.negated) }

  func withEffect(_ effect: DisplayItem.Effect, _ body: () -> Void) {
    let inner: [DisplayItem] = record(showing: effect.content(showingIn: localVisible), body)
    if !inner.isEmpty { add(.group(effect, inner)) }
  }

  func withEffectOnEach(_ effect: DisplayItem.Effect, _ body: () -> Void) {
    add(record(showing: effect.content(showingIn: localVisible), body).applyingToEach(effect))
  }

  func withOpacity(_ opacity: Double, _ body: () -> Void) {
    guard opacity < 1 else { return body() }
    guard opacity > 0, case let inner = record(showing: localVisible, body) else { return }
    // One filled shape needs no layer, which matters for the dimming of a whole window.
    if inner.count == 1, case .path(_, .fill, _) = inner[0].content {
      add(inner.applyingToEach(.opacity(opacity)))
    } else {
      add(inner.grouped(.opacity(opacity)))
    }
  }

  func withTransform(_ transform: CGAffineTransform, _ body: () -> Void) {
    guard transform.isDrawable else { return }
    if transform.isTranslation {
      withOffset(CGPoint(x: transform.tx, y: transform.ty), body)
    } else {
      withEffect(.transform(transform), body)
    }
  }

  func withClip(_ bounds: Bounds, _ body: () -> Void) {
    let (placed, origin): (Bounds, CGPoint) = (bounds.offset(by: offset), origin)
    let snapped: Bounds = Bounds(
      minX: snap(placed.minX), minY: snap(placed.minY), maxX: snap(placed.maxX), maxY: snap(placed.maxY))
    if !snapped.isEmpty { withEffect(.clip(Path(snapped.offset(by: origin.negated).rect), FillStyle()), body) }
  }
}
