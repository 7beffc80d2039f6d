/// Markdown, rewritten so that cmark-gfm can stand in for Apple's parser. Its marks are the last private-use characters.
struct MarkdownSource {
  /// cmark has no inline-only mode. Between two of these, with its line breaks hidden, any text is one paragraph.
  private static let edge: String = "\u{10FFFA}"
  private static let lineBreak: String = " \u{10FFFB} "
  static let argumentMark: Unicode.Scalar = "\u{10FFFC}"
  static let attributesMark: String = "\u{10FFFD}"

  private(set) var text: String
  /// The JSON5 of each `^[text](attributes)`, which becomes an image whose address is a mark and an index.
  private(set) var attributeLists: [String] = []

  init(_ source: String, isInline: Bool, hasAttributes: Bool) {
    text = source
    if hasAttributes, source.utf8.contains(UInt8(ascii: "^")) { extractAttributes() }
    guard isInline else { return }
    let lines: [Substring] = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
    text = "\(Self.edge) \(lines.joined(separator: Self.lineBreak)) \(Self.edge)"
  }

  static func placeholder(_ index: Int) -> String { "\(argumentMark)\(index)\(argumentMark)" }

  /// Undoes the changes that made the text one paragraph.
  static func restore(_ parsed: String, lineBreak shown: String) -> String {
    guard parsed.utf8.contains(0xF4) else { return parsed }
    var restored: String.UnicodeScalarView = .init()
    var skipsSpace: Bool = false
    for scalar in parsed.unicodeScalars {
      if scalar == "\u{10FFFA}" || scalar == "\u{10FFFB}" {
        if restored.last == " " { restored.removeLast() }
        if scalar == "\u{10FFFB}" { restored += shown.unicodeScalars }
        skipsSpace = true
      } else {
        if !skipsSpace || scalar != " " { restored.append(scalar) }
        skipsSpace = false
      }
    }
    return String(restored)
  }

  private mutating func extractAttributes() {
    let source: [UInt8] = Array(text.utf8)
    var output: [UInt8] = []
    // For each open bracket, where its caret is in the output, if it has one.
    var open: [Int?] = []
    var (index, isEscaped, afterCaret): (Int, Bool, Bool) = (0, false, false)
    // A search that fails reads to the end, so each kind may fail only a few times.
    var failures: Int = 0
    while index < source.count {
      let byte: UInt8 = source[index]
      var end: Int = index + 1
      var replacement: String?
      switch isEscaped || failures > 16 ? " " : Unicode.Scalar(byte) {
      case "`":
        let fence: ArraySlice<UInt8> = source[index...].prefix { $0 == byte }
        end = source[fence.endIndex...].firstRange(of: fence)?.upperBound ?? fence.endIndex
        if end == fence.endIndex { failures += 1 }
      case "[": open.append(afterCaret ? output.count - 1 : nil)
      case "]":
        guard let caret = open.popLast() ?? nil, source.dropFirst(end).first == UInt8(ascii: "(") else { break }
        guard let close = Self.closingParenthesis(in: source[end...]) else {
          failures += 1
          break
        }
        output[caret] = UInt8(ascii: "!")
        replacement = "](\(Self.attributesMark)\(attributeLists.count))"
        attributeLists.append(String(decoding: source[(end + 1)..<close], as: UTF8.self))
        end = close + 1
      default: break
      }
      output += replacement.map { Array($0.utf8)[...] } ?? source[index..<end]
      (isEscaped, afterCaret) = (!isEscaped && byte == UInt8(ascii: "\\"), !isEscaped && byte == UInt8(ascii: "^"))
      index = end
    }
    text = String(decoding: output, as: UTF8.self)
  }

  private static func closingParenthesis(in bytes: ArraySlice<UInt8>) -> Int? {
    var (depth, quote, isEscaped): (Int, UInt8?, Bool) = (0, nil, false)
    return bytes.firstIndex { byte in
      defer { isEscaped = !isEscaped && byte == UInt8(ascii: "\\") }
      switch isEscaped ? " " : Unicode.Scalar(byte) {
      case "'", "\"": quote = quote == byte ? nil : quote ?? byte
      case "(" where quote == nil: depth += 1
      case ")" where quote == nil: depth -= 1
      default: break
      }
      return depth == 0
    }
  }
}
