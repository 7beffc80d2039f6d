import MartletSupport
import MartletText

/// Text that can be edited: the inside of a text field. Text of several lines belongs in a scroll view.
package struct EditableText: View, UnaryView {
  package typealias Body = Never
  package enum Kind {
    case line, secret, lines
  }

  let text: Binding<String>
  let kind: Kind
  let state: EditorState
  /// Returns whether it did anything. If not, Return starts a line, or goes on to the default button.
  let onSubmit: () -> Bool

  package init(text: Binding<String>, kind: Kind, state: EditorState, onSubmit: @escaping () -> Bool) {
    (self.text, self.kind, self.state, self.onSubmit) = (text, kind, state, onSubmit)
  }

  func makeNode(_ context: NodeContext) -> EditableTextNode { EditableTextNode(self, context) }

  func update(node: EditableTextNode) {
    node.view = self
    node.update()
  }
}

/// Connects an editor with the control around it.
@Observable @MainActor package final class EditorState {
  package internal(set) var isFocused: Bool = false
  /// Whether an input method is showing text that is not final yet.
  package internal(set) var isComposing: Bool = false
  @ObservationIgnored weak var node: EditableTextNode?

  package init() {}

  package var hasSelection: Bool { node?.editing.selection.isEmpty == false }
  package func perform(_ key: KeyEvent) { _ = node?.handleKey(key) }
}

final class EditableTextNode: LayoutNode {
  var view: EditableText
  var editing: TextEditing = TextEditing()
  /// What an input method shows at the caret, and the offset of its own caret in that.
  var composition: (text: String, caret: Int) = ("", 0)
  /// The word or the paragraph that a press began on.
  var pressedUnit: Range<Int> = 0..<0
  /// Where the caret was before it started to move up or down.
  var preferredX: CGFloat?
  var isFocused: Bool = false
  private(set) var layout: EditorLayout!
  /// How far one line is shifted left, to keep the caret in view.
  private(set) var scroll: CGFloat = 0
  private var style: TextEnvironment!
  private var tint: Paint = .color(RGBA(hex: 0))
  private var isAwaitingAnswer: Bool = false
  private var wantsCaretShown: Bool = false

  private static let caretWidth: CGFloat = 2
  /// A text of fewer bytes is laid out whole, so that its height is exact.
  private static let shortLength: Int = 16_384

  init(_ view: EditableText, _ context: NodeContext) {
    self.view = view
    super.init(context)
    update()
  }

  override var holdsState: Bool { isFocused }
  var isMultiline: Bool { view.kind == .lines }

  override func update() {
    let string: String = observe(TypePlan.of(EditableText.self)) {
      (style, tint) = (environment.derived(TextEnvironment.self), TintShapeStyle().paint(in: environment))
      return view.text.wrappedValue
    }
    editing.take(string, answersEdit: isAwaitingAnswer)
    view.state.node = self
    let format: EditorLayout.Format = .init(
      font: style.font(), direction: TextDirection(isRightToLeft: style.isRightToLeft), isSecure: view.kind == .secret,
      lineSpacing: style.constraints.lineSpacing, alignment: style.alignment,
      width: isMultiline ? layout?.format.width ?? 200 : nil)
    layout = layout ?? EditorLayout(format)
    layout.format = format
    var shown: [UInt8] = editing.bytes
    if !composition.text.isEmpty { shown.insert(contentsOf: composition.text.utf8, at: editing.caret) }
    layout.setText(shown)
    if isMultiline { _ = layout.point(at: editing.caret) }
    invalidateLayout()
  }

  /// Writes an edit to the binding, and then shows whatever the app made of it.
  func edit(_ change: (inout TextEditing) -> Void) {
    let before: [UInt8] = editing.bytes
    change(&editing)
    if before.span(differingFrom: editing.bytes) != nil {
      (view.text.wrappedValue, isAwaitingAnswer) = (editing.string, true)
    }
    (wantsCaretShown, preferredX) = (true, nil)
    Scheduler.enqueue(in: graph) { self.setNeedsUpdate() }
    Scheduler.schedule(.change) { self.isAwaitingAnswer = false }
  }

  // MARK: Layout

  private var lineWidth: CGFloat { layout[0].lines[0].spans.reduce(0) { max($0, $1.start, $1.end) } }
  private var isShort: Bool { layout.bytes.count < Self.shortLength }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    let width: CGFloat = proposal.width ?? (isMultiline ? 200 : style.roundedUp(lineWidth + Self.caretWidth))
    var measured: EditorLayout = layout
    // A stack also asks about no width and any width, which are not worth laying out.
    if isMultiline, (8...1e5).contains(width) {
      var format: EditorLayout.Format = layout.format
      format.width = width - Self.caretWidth
      if format != layout.format, isShort {
        measured = EditorLayout(format)
        measured.setText(layout.bytes)
      }
      if isShort { for index in measured.ranges.indices where !measured.isMeasured(index) { _ = measured[index] } }
    }
    let reserved: CGFloat = isMultiline ? CGFloat(style.constraints.reservedLines) * layout.pitch - layout.gap : 0
    return CGSize(width: width, height: style.roundedUp(max(measured.height, reserved)))
  }

  override func explicitGuide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    key.isBaseline ? (style.font().ascent * style.scale).rounded() / style.scale : nil
  }

  override func layoutChildren() {
    guard isMultiline else { return keepCaretInLine() }
    layout.format.width = frame.width - Self.caretWidth
    LayoutPass.observeGeometry(of: self)
    LayoutPass.geometryChanged()
  }

  private var scrollView: ScrollNode? { ancestry.lazy.compactMap { $0 as? ScrollNode }.first }

  /// Lays out what has come into view, without moving what was there already.
  override func geometryMayHaveChanged() {
    guard isMultiline, !viewport.isEmpty else { return }
    let visible: ClosedRange<Int> = isShort ? 0...layout.ranges.count - 1 : paragraphs(in: viewport)
    let anchor: Int = visible.first(where: layout.isMeasured) ?? visible.lowerBound
    let top: CGFloat = layout.top(ofParagraph: anchor)
    for index in visible where !layout.isMeasured(index) { _ = layout[index] }
    if !isShort, layout.top(ofParagraph: anchor) != top {
      scrollView?.compensate(by: CGPoint(x: 0, y: layout.top(ofParagraph: anchor) - top))
    }
    if !isShort, style.roundedUp(layout.height) != frame.height { return invalidateLayout() }
    guard wantsCaretShown, isFocused else { return }
    for case let scrollView as ScrollNode in ancestry { scrollView.reveal(self, part: Bounds(caretRect), margin: 0) }
    // Showing it may lay out more, and so move it again.
    wantsCaretShown = !isShort && !paragraphs(in: viewport).allSatisfy(layout.isMeasured)
  }

  private func paragraphs(in area: Bounds) -> ClosedRange<Int> {
    layout.index(atY: area.minY)...layout.index(atY: max(area.minY, area.maxY))
  }

  private func keepCaretInLine() {
    let room: CGFloat = frame.width - Self.caretWidth
    let (caret, overflow): (CGFloat, CGFloat) = (
      layout.point(at: editing.caret + composition.caret).x, lineWidth - room
    )
    scroll =
      overflow <= 0
      ? overflow * style.alignment
      : isFocused
        ? scroll.clamped(caret - room, caret).clamped(0, overflow) : layout.isRightToLeft(at: 0) ? overflow : 0
  }

  var caretRect: CGRect {
    let top: CGPoint = layout.point(at: editing.caret + composition.caret)
    let x: CGFloat = isMultiline ? top.x.clamped(0, max(0, frame.width - Self.caretWidth)) : top.x - scroll
    return CGRect(x: x, y: top.y, width: Self.caretWidth, height: layout.lineHeight)
  }

  // MARK: Drawing

  override var contentBounds: Bounds { Bounds(minX: 0, minY: -4, maxX: frame.width, maxY: frame.height + 4) }

  override func draw(in builder: DisplayListBuilder) {
    func fill(_ box: Bounds, radius: CGFloat = 0, _ paint: Paint) {
      let snapped: Bounds = Bounds(
        minX: builder.snap(box.minX), minY: builder.snap(box.minY), maxX: builder.snap(box.maxX),
        maxY: builder.snap(box.maxY))
      builder.add(
        .path(Path(roundedRect: snapped.rect, cornerRadius: radius), .fill(FillStyle()), paint.fitted(to: frame.size)))
    }
    builder.withClip(contentBounds) {
      let visible: Bounds = builder.localVisible
      builder.withOffset(CGPoint(x: -scroll, y: 0)) {
        for index in paragraphs(in: visible) {
          for box in layout.boxes(of: editing.selection, in: index) where isFocused { fill(box, tint.opacity(0.25)) }
          for box in layout.boxes(of: editing.caret..<editing.caret + composition.text.utf8.count, in: index) {
            fill(Bounds(minX: box.minX, minY: box.maxY - 2, maxX: box.maxX, maxY: box.maxY - 1), style.paint)
          }
          draw(layout[index], at: layout.top(ofParagraph: index), visible: visible, in: builder)
        }
      }
      if isFocused, editing.selection.isEmpty { fill(Bounds(caretRect.insetBy(dx: 0, dy: -1)), radius: 1, tint) }
    }
  }

  private func draw(_ paragraph: EditorParagraph, at top: CGFloat, visible: Bounds, in builder: DisplayListBuilder) {
    for line in paragraph.layout.lines(in: visible.offset(by: CGPoint(x: 0, y: -top))) {
      builder.withOffset(CGPoint(x: paragraph.lines[line].inkShift, y: top)) {
        for ink in paragraph.layout[line].runs.compactMap(\.ink) {
          builder.add(.glyphs(ink, style.paint.fitted(to: frame.size)))
        }
      }
    }
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? { self }

  override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    func shown(_ bytes: ArraySlice<UInt8>) -> String {
      let string: String = String(decoding: bytes, as: UTF8.self)
      return view.kind == .secret ? String(repeating: "•", count: string.count) : string
    }
    var element: SemanticElement = SemanticElement(role: .textField, node: self, transform: transform)
    element.value = shown(editing.bytes[...])
    element.editor = SemanticElement.Editor(
      kind: view.kind, anchor: shown(editing.bytes[..<editing.anchor]).unicodeScalars.count,
      caret: shown(editing.bytes[..<editing.caret]).unicodeScalars.count
    ) { [self] range, text in replace(range, with: text) }
    elements.append(element)
  }
}
