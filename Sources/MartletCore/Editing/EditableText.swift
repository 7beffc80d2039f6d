import MartletSupport
import MartletText

/// One line of text that can be edited: the inside of a text field.
package struct EditableText: View, UnaryView {
  package typealias Body = Never
  let text: Binding<String>
  let isSecure: Bool
  /// Returns whether it did anything. If not, Return goes on to the default button.
  let onSubmit: () -> Bool

  package init(text: Binding<String>, isSecure: Bool, onSubmit: @escaping () -> Bool) {
    (self.text, self.isSecure, self.onSubmit) = (text, isSecure, onSubmit)
  }

  func makeNode(_ context: NodeContext) -> EditableTextNode { EditableTextNode(self, context) }

  func update(node: EditableTextNode) {
    node.view = self
    node.update()
  }
}

final class EditableTextNode: LayoutNode {
  var view: EditableText
  private var editing: TextEditing = TextEditing()
  private var style: TextEnvironment!
  private var tint: Paint = .color(RGBA(hex: 0))
  private var shaped: ShapedText!
  private var layout: TextLayout!
  private var spans: [ShapedText.CharacterSpan] = []
  /// How far the text is shifted left to keep the caret in view.
  private var scroll: CGFloat = 0
  private var isFocused: Bool = false

  private static let caretWidth: CGFloat = 2

  init(_ view: EditableText, _ context: NodeContext) {
    self.view = view
    super.init(context)
    update()
  }

  override var holdsState: Bool { isFocused }

  override func update() {
    let string: String = observe(TypePlan.of(EditableText.self)) {
      (style, tint) = (environment.derived(TextEnvironment.self), TintShapeStyle().paint(in: environment))
      return view.text.wrappedValue
    }
    if string != editing.string { editing.replaceAll(with: string) }
    let span: TextSpan = TextSpan(String(shownString.map { $0.isNewline ? " " : $0 }), font: style.font())
    let direction: TextDirection = TextDirection(isRightToLeft: style.isRightToLeft)
    if shaped?.spans != [span] || shaped.direction != direction {
      shaped = ShapedText([span], direction: direction)
      (layout, spans) = (
        TextLayout(shaped, constraints: TextConstraints(), width: 0, alignment: 0), shaped.characterSpans()
      )
      invalidateLayout()
    }
    keepCaretInView()
  }

  private var shownString: String { view.isSecure ? String(repeating: "•", count: editing.count) : editing.string }

  private var textSize: CGSize { shaped.measure(TextConstraints()).size }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    CGSize(
      width: proposal.width ?? style.roundedUp(textSize.width + Self.caretWidth),
      height: style.roundedUp(textSize.height))
  }

  override func explicitGuide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    key.isBaseline ? (style.font().ascent * style.scale).rounded() / style.scale : nil
  }

  override func layoutChildren() { keepCaretInView() }

  private func x(ofCaretAt index: Int) -> CGFloat {
    index > 0 && index <= spans.count ? spans[index - 1].end : spans.first?.start ?? 0
  }

  private func keepCaretInView() {
    let room: CGFloat = frame.width - Self.caretWidth
    let (caret, overflow): (CGFloat, CGFloat) = (x(ofCaretAt: editing.caret), textSize.width - room)
    scroll =
      overflow <= 0
      ? overflow * style.alignment
      : isFocused ? scroll.clamped(caret - room, caret).clamped(0, overflow) : style.isRightToLeft ? overflow : 0
    setNeedsDisplay()
  }

  override var contentBounds: Bounds { Bounds(minX: 0, minY: -4, maxX: frame.width, maxY: frame.height + 4) }

  override func draw(in builder: DisplayListBuilder) {
    func fill(from start: CGFloat, to end: CGFloat, radius: CGFloat, _ paint: Paint) {
      let (left, right): (CGFloat, CGFloat) = (builder.snap(min(start, end)), builder.snap(max(start, end)))
      let rect: CGRect = CGRect(x: left, y: -1, width: right - left, height: frame.height + 2)
      builder.add(
        .path(Path(roundedRect: rect, cornerRadius: radius), .fill(FillStyle()), paint.fitted(to: frame.size)))
    }
    builder.withClip(contentBounds) {
      builder.withOffset(CGPoint(x: -scroll, y: 0)) {
        for span in spans[editing.selection.clamped(to: spans.indices)] where isFocused {
          fill(from: span.start, to: span.end, radius: 0, tint.opacity(0.25))
        }
        for ink in layout[0].runs.compactMap(\.ink) { builder.add(.glyphs(ink, style.paint.fitted(to: frame.size))) }
        let caret: CGFloat = x(ofCaretAt: editing.caret)
        if isFocused, editing.selection.isEmpty { fill(from: caret, to: caret + Self.caretWidth, radius: 1, tint) }
      }
    }
  }

  override func hitContent(at point: CGPoint) -> LayoutNode? { self }

  override func describe(to elements: inout [SemanticElement], transform: CGAffineTransform) {
    var element: SemanticElement = SemanticElement(role: .textField, node: self, transform: transform)
    element.value = shownString
    elements.append(element)
  }

  /// Writes an edit to the binding, and then shows whatever the app made of it.
  private func edit(_ change: (inout TextEditing) -> Void) {
    let before: String = editing.string
    change(&editing)
    if editing.string != before { view.text.wrappedValue = editing.string }
    Scheduler.enqueue(in: graph) { self.setNeedsUpdate() }
  }
}

extension EditableTextNode: Responder {
  var acceptsFocus: Bool { true }
  var acceptsPress: Bool { true }
  var takesText: Bool { true }

  func focusChanged(to focus: Focus) {
    isFocused = focus != .none
    if focus == .keyboard { editing.select(0..<editing.count) }
    keepCaretInView()
  }

  func handlePointer(_ event: PointerEvent) {
    let index: Int =
      (0...spans.count).min {
        abs(x(ofCaretAt: $0) - scroll - event.location.x) < abs(x(ofCaretAt: $1) - scroll - event.location.x)
      } ?? 0
    switch (event.phase, event.clickCount) {
    case (.down, 1): edit { $0.moveCaret(to: index) }
    case (.down, 2) where !view.isSecure: edit { $0.select($0.word(at: index)) }
    case (.down, _): edit { $0.select(0..<$0.count) }
    case (.moved, 1): edit { $0.moveCaret(to: index, extending: true) }
    default: break
    }
  }

  func insertText(_ text: String) { edit { $0.insert(text) } }

  func handleKey(_ key: KeyEvent) -> Bool {
    switch (key.name, key.modifiers) {
    case ("Return", []): return view.onSubmit()
    case ("c", .control), ("x", .control):
      if view.isSecure { break }
      if !editing.selection.isEmpty { graph.host?.copy(editing.selectedString) }
      if key.name == "x" { insertText("") }
    case ("v", .control): graph.host?.paste { [self] in if life == .alive { insertText($0) } }
    default:
      var isHandled: Bool = false
      edit { isHandled = $0.perform(key) }
      return isHandled
    }
    return true
  }
}
