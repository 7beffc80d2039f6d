import MartletText

/// Whether text can be selected.
public protocol TextSelectability {
  /// Whether text can be selected.
  static var allowsSelection: Bool { get }
}

/// Lets text be selected.
public struct EnabledTextSelectability: TextSelectability {
  public static let allowsSelection: Bool = true
}

/// Keeps text from being selected.
public struct DisabledTextSelectability: TextSelectability {
  public static let allowsSelection: Bool = false
}

extension TextSelectability where Self == EnabledTextSelectability {
  /// Lets text be selected.
  public static var enabled: Self { Self() }
}

extension TextSelectability where Self == DisabledTextSelectability {
  /// Keeps text from being selected.
  public static var disabled: Self { Self() }
}

extension View {
  /// Sets whether each text in this view can be selected with the pointer, and copied.
  public func textSelection<S: TextSelectability>(_ selectability: S) -> some View {
    environment(\.paragraph.isSelectable, S.allowsSelection)
  }
}

/// Lies over a text, and shows the part that is selected.
final class SelectionNode: LayoutNode, Responder {
  /// In UTF-16 units.
  private var range: Range<Int> = 0..<0 { didSet { if range != oldValue { setNeedsDisplay() } } }
  /// What the press itself selected, which a drag extends.
  private var anchor: Range<Int> = 0..<0

  private var layout: TextLayout? { (layoutParent as? TextNode)?.layout }
  var selectsText: Bool { true }
  var cursor: Cursor? { pressTarget == nil ? nil : .text }

  /// Text inside a control leaves the presses to it.
  var pressTarget: (any Responder)? {
    ancestry.dropFirst().contains { ($0 as? any Responder)?.pressTarget?.acceptsFocus == true } ? nil : self
  }

  func clear() { range = 0..<0 }

  func focusChanged(to focus: Focus) { if focus == .none { clear() } }

  func handlePointer(_ event: PointerEvent) {
    if event.phase == .up, !range.isEmpty, let text = layout?.text {
      graph.host?.copy(text.string(in: range).withoutIsolates, to: .primary)
    }
    guard let layout, event.phase == .down || event.phase == .moved else { return }
    let offset: Int = layout.offset(at: event.location)
    let unit: Range<Int> =
      event.clickCount == 1
      ? offset..<offset : event.clickCount == 2 ? layout.text.word(at: offset) : 0..<layout.text.length
    if event.phase == .down { anchor = unit }
    range = min(anchor.lowerBound, unit.lowerBound)..<max(anchor.upperBound, unit.upperBound)
  }

  func handleKey(_ key: KeyEvent) -> Bool {
    guard let text = layout?.text, key.modifiers == .control else { return false }
    if key.name == "a" { range = 0..<text.length }
    if key.name == "c" || key.name == "Insert", !range.isEmpty {
      graph.host?.copy(text.string(in: range).withoutIsolates, to: .clipboard)
    }
    return ["a", "c", "Insert"].contains(key.name)
  }

  override var contentBounds: Bounds { Bounds(frame.size).outset(by: 2) }

  override func hitContent(at point: CGPoint) -> LayoutNode? { self }

  override func draw(in builder: DisplayListBuilder) {
    guard let layout, !range.isEmpty else { return }
    var path: Path = Path()
    for line in layout.lines(in: builder.visible.offset(by: builder.offset.negated)).map({ layout[$0] }) {
      let half: Double = max(0, line.extent.leading) / 2
      for cell in line.runs.flatMap(\.cells) where range.contains(cell.offset) {
        let bounds: Bounds = line.bounds(from: cell.left, to: cell.right)
        path.addRect(
          Bounds(
            minX: builder.snap(bounds.minX), minY: builder.snap(bounds.minY - half), maxX: builder.snap(bounds.maxX),
            maxY: builder.snap(bounds.maxY + half)
          ).rect)
      }
    }
    builder.add(
      .path(path, .fill(FillStyle()), TintShapeStyle().opacity(0.25).paint(in: environment).fitted(to: frame.size)))
  }
}
