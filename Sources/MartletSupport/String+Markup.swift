extension String {
  /// The text for XML or HTML, in an element or an attribute. Control characters that XML cannot hold become U+FFFD.
  package var markupEscaped: String {
    let names: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]
    return unicodeScalars.map {
      names[$0] ?? ("\t\n\r".unicodeScalars.contains($0) ? "&#\($0.value);" : $0.value < 32 ? "\u{FFFD}" : String($0))
    }.joined()
  }
}
