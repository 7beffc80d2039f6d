import CGTK

/// The text of an entry or a text view that stands for an editor. Offsets count Unicode scalars.
///
/// It may hold only dots, or only the start of the text, so what assistive technology does to it is passed on edit by edit.
@MainActor struct AccessibleText {
  private let editable: OpaquePointer?
  private let buffer: UnsafeMutablePointer<GtkTextBuffer>?
  private let isSecret: Bool

  init(_ widget: Widget, base: AccessibleProxy.Kind.Base, onEdit: @escaping (Range<Int>, String) -> Void) {
    func edit(_ start: Int32, _ end: Int32, _ text: String) {
      onEdit(Int(max(0, start))..<(end < 0 ? .max : Int(max(start, end))), text)
    }
    isSecret = base == .secret
    (editable, buffer) =
      base == .document
      ? (nil, gtk_text_view_get_buffer(widget.cast())) : (gtk_editable_get_delegate(OpaquePointer(widget)), nil)
    martlet_disable_input_method(editable?.raw ?? UnsafeMutableRawPointer(widget))
    if let buffer {
      gtk_text_buffer_set_enable_undo(buffer, 0)
      Signal.observe("insert-text", of: buffer) { edit(gtk_text_iter_get_offset($0.pointer(0)), 0, $0.string(1)) }
      Signal.observe("delete-range", of: buffer) {
        edit(gtk_text_iter_get_offset($0.pointer(0)), gtk_text_iter_get_offset($0.pointer(1)), "")
      }
    } else {
      Signal.observe("insert-text", of: editable?.raw) {
        edit(($0.pointer(2) as UnsafeMutablePointer<Int32>?)?.pointee ?? 0, 0, $0.string(0))
      }
      Signal.observe("delete-text", of: editable?.raw) { edit(Int32($0.int(0)), Int32($0.int(1)), "") }
    }
  }

  private func place(_ offset: Int) -> GtkTextIter {
    var place: GtkTextIter = GtkTextIter()
    gtk_text_buffer_get_iter_at_offset(buffer, &place, Int32(offset))
    return place
  }

  private var string: String {
    guard buffer != nil else { return String(cString: gtk_editable_get_text(editable)) }
    let bytes: UnsafeMutablePointer<CChar> = gtk_text_buffer_get_text(buffer, [place(0)], [place(-1)], 1)
    defer { g_free(bytes) }
    return String(cString: bytes)
  }

  /// Only what differs is replaced, so that a screen reader says what was typed.
  func show(_ text: String, selection: (anchor: Int, caret: Int)) {
    let (old, new): ([Unicode.Scalar], [Unicode.Scalar]) = (Array(string.unicodeScalars), Array(text.unicodeScalars))
    let head: Int = zip(old, new).lazy.prefix { $0 == $1 }.count { _ in true }
    let tail: Int = zip(old[head...].reversed(), new[head...].reversed()).lazy.prefix { $0 == $1 }.count { _ in true }
    let inserted: String = String(String.UnicodeScalarView(new[head..<new.count - tail]))
    guard buffer == nil else {
      var (start, end): (GtkTextIter, GtkTextIter) = (place(head), place(old.count - tail))
      gtk_text_buffer_delete(buffer, &start, &end)
      if !inserted.isEmpty { gtk_text_buffer_insert(buffer, &start, inserted, -1) }
      return gtk_text_buffer_select_range(buffer, [place(selection.caret)], [place(selection.anchor)])
    }
    var position: Int32 = Int32(head)
    if head < old.count - tail { gtk_editable_delete_text(editable, position, Int32(old.count - tail)) }
    if !inserted.isEmpty { gtk_editable_insert_text(editable, inserted, -1, &position) }
    // Selecting in it makes it the primary selection, which a secret never is.
    var (start, end, anchor): (Int32, Int32, Int32) = (0, 0, Int32(isSecret ? selection.caret : selection.anchor))
    gtk_editable_get_selection_bounds(editable, &start, &end)
    if Set([start, end]) != [anchor, Int32(selection.caret)] {
      gtk_editable_select_region(editable, anchor, Int32(selection.caret))
    }
  }
}
