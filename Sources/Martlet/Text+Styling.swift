import MartletCore

extension Text {
  /// Creates a text from a string, in which each match of a pattern is replaced by what the pattern's closure makes.
  ///
  /// The earliest match wins, and then the longest. Matches do not overlap, and an empty pattern matches nothing.
  /// The time taken is in proportion to the length of the string and the patterns.
  public init(_ string: String, styling patterns: [String: (String) -> Text]) {
    let characters: [Character] = Array(string)
    let lengths: [Int] = PatternMatcher(patterns.keys).longestMatches(in: characters)
    var parts: [Text] = []
    var (plainStart, index): (Int, Int) = (0, 0)
    while index < characters.count {
      let match: String = String(characters[index..<index + lengths[index]])
      guard lengths[index] > 0, let style = patterns[match] else {
        index += 1
        continue
      }
      parts += [Text(verbatim: String(characters[plainStart..<index])), style(match)]
      index += lengths[index]
      plainStart = index
    }
    self.init(joining: parts + [Text(verbatim: String(characters[plainStart...]))])
  }

  /// Puts a rounded background behind the text, which follows it across lines and takes up no room.
  public func background<S: ShapeStyle>(_ style: S, cornerRadius: CGFloat) -> Text {
    highlighted(AnyShapeStyle(style), cornerRadius: cornerRadius)
  }
}
