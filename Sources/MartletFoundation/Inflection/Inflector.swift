import Foundation

/// Finds the words in each stretch that asks to be inflected, has a grammar change them, and puts them back.
enum Inflector {
  private struct Token {
    let piece: Int
    var text: String
    /// Where it is, if it is a word.
    var word: (phrase: Int, index: Int)?
  }

  private static func grammar(for identifier: String) -> (any Grammar)? {
    switch identifier.prefix(while: \.isLetter).lowercased() {
    case "en": English()
    case "es": Spanish()
    case "fr": French()
    case "it": Italian()
    case "pt": Portuguese()
    case "de": German()
    case "hi": Hindi()
    case "ko": Korean()
    default: nil
    }
  }

  /// Where nothing says what language the text is in, it is in `otherwise`, unless only English has its words.
  static func inflect(_ pieces: [Piece], language: String?, otherwise: String) -> [Piece] {
    var pieces: [Piece] = pieces
    var start: Int = 0
    while let first = pieces[start...].firstIndex(where: { $0.attributes?.inflect != nil }) {
      start = pieces[first...].firstIndex { $0.attributes?.inflect == nil } ?? pieces.count
      inflect(&pieces, in: first..<start, language: language, otherwise: otherwise)
      for index in first..<start { pieces[index].attributes?.inflect = nil }
    }
    return pieces
  }

  private static func inflect(_ pieces: inout [Piece], in range: Range<Int>, language: String?, otherwise: String) {
    // A desktop does not know how its user likes to be addressed.
    if let alternative = pieces[range.lowerBound].attributes?.inflectionAlternative {
      for index in range { pieces[index].text = index == range.lowerBound ? String(alternative.characters) : "" }
      return
    }
    if (language ?? otherwise).hasPrefix("ko") {
      for index in range { pieces[index].text = Korean.withSingleParticles(pieces[index].text) }
    }
    var (phrases, tokens): ([Phrase], [Token]) = read(pieces, in: range)
    var chosen: (any Grammar)? = grammar(for: language ?? otherwise)
    func knowsAWord(_ grammar: any Grammar) -> Bool {
      phrases.lazy.flatMap(\.words).contains { grammar.knows($0.text) }
    }
    if language == nil, !(chosen is English), chosen.map({ !knowsAWord($0) && knowsAWord(English()) }) ?? true {
      chosen = English()
    }
    guard let chosen else { return }
    for index in phrases.indices where !phrases[index].words.isEmpty {
      phrases[index].isPlural = phrases[index].count.map(chosen.isPlural)
      if case .explicit(let morphology) = pieces[range.lowerBound].attributes?.inflect {
        phrases[index].isPlural = morphology.number.map { $0 != .singular } ?? phrases[index].isPlural
        phrases[index].gender = morphology.grammaticalGender.flatMap {
          [.masculine: .masculine, .feminine: .feminine][$0]
        }
      }
      chosen.inflect(&phrases[index])
    }

    for index in range { pieces[index].text = "" }
    for index in tokens.indices {
      if let word = tokens[index].word.map({ phrases[$0.phrase].words[$0.index] }) {
        tokens[index].text = matchingCase(word)
        // An article that lost its vowel joins the next word, and one that got it back stands apart.
        switch (isElided(word.original), isElided(word.text)) {
        case (true, false): tokens[index].text += " "
        case (false, true) where index + 1 < tokens.count && tokens[index + 1].text == " ": tokens[index + 1].text = ""
        default: break
        }
      }
      pieces[tokens[index].piece].text += tokens[index].text
    }
  }

  private static func isElided(_ word: String) -> Bool { word.last == "'" || word.last == "’" }

  /// A number as any locale writes it. Three digits after a separator are a group, and any other count is a fraction.
  static func number(in text: String) -> Double? {
    let groups: [Substring] = text.split(whereSeparator: numberSeparators.contains)
    let digits: [String] = groups.map { $0.map { $0.wholeNumberValue.map(String.init) ?? "?" }.joined() }
    guard let last = digits.last else { return nil }
    return Double(digits.dropLast().joined() + (digits.count > 1 && last.count != 3 ? "." : "") + last)
  }

  private static let numberSeparators: String = ".,\u{A0}\u{202F}’٬٫"

  /// Each number after the first starts another phrase.
  private static func read(_ pieces: [Piece], in range: Range<Int>) -> ([Phrase], [Token]) {
    var (phrases, phrase, tokens): ([Phrase], Phrase, [Token]) = ([], Phrase(), [])
    let before: Substring = range.lowerBound > 0 ? pieces[range.lowerBound - 1].text.suffix(40) : ""
    phrase.preceding = before.split(separator: " ").last?.lowercased() ?? ""
    var hasPaused: Bool = false
    for index in range {
      for text in pieces[index].number == nil ? split(pieces[index].text) : [pieces[index].text] {
        var token: Token = Token(piece: index, text: text)
        if let number = pieces[index].number ?? (text.first?.isNumber == true ? number(in: text) : nil) {
          if phrase.count != nil {
            phrases.append(phrase)
            phrase = Phrase(preceding: phrase.preceding)
          }
          (phrase.count, phrase.afterCount) = (number, phrase.words.count)
        } else if text.contains(where: \.isLetter) {
          token.word = (phrases.count, phrase.words.count)
          let plain: String = text.lowercased().replacing("’", with: "'").precomposedStringWithCanonicalMapping
          let previous: Character? = tokens.last?.text.last ?? (index > 0 ? pieces[index - 1].text.last : nil)
          phrase.words.append(
            Phrase.Word(
              text: plain, original: text, followsPause: hasPaused, attachedTo: previous == " " ? nil : previous))
          hasPaused = false
        } else {
          hasPaused = hasPaused || text.contains { ",.;:!?()—–/".contains($0) }
        }
        tokens.append(token)
      }
    }
    let after: Substring = range.upperBound < pieces.count ? pieces[range.upperBound].text.prefix(40) : ""
    phrase.following = after.split(separator: " ").first?.lowercased() ?? ""
    return (phrases + [phrase], tokens)
  }

  /// Words, numbers, and single characters between them. An apostrophe ends a word, as in "l’heure".
  private static func split(_ text: String) -> [String] {
    let characters: [Character] = Array(text)
    var parts: [String] = []
    var isOpen: Bool = false
    for (index, character) in characters.enumerated() {
      let next: Character = index + 1 < characters.count ? characters[index + 1] : " "
      let isInner: Bool =
        isOpen
        && ((character == "-" && next.isLetter)
          || (numberSeparators.contains(character) && characters[index - 1].isNumber && next.isNumber)
          || isElided(String(character)))
      let isPart: Bool = character.isLetter || character.isNumber || isInner
      if isPart && isOpen { parts[parts.count - 1].append(character) } else { parts.append(String(character)) }
      isOpen = isPart && (!isElided(String(character)) || next.isNumber)
    }
    return parts
  }

  /// A grammar sets capitals of its own only for the "s" of an acronym, by writing the word out.
  private static func matchingCase(_ word: Phrase.Word) -> String {
    let (original, text): (String, String) = (word.original, word.text.replacing("'", with: "’"))
    let lower: String = original.lowercased().replacing("'", with: "’")
    if text == lower { return original }
    if text != text.lowercased() { return text }
    if original.count(where: \.isLetter) > 1, original == original.uppercased() { return text.uppercased() }
    let shared: Int = zip(lower, text).prefix(while: ==).count
    let rest: Substring = text.dropFirst(shared)
    guard shared == 0, original.first?.isUppercase == true else { return String(original.prefix(shared) + rest) }
    return rest.prefix(1).uppercased() + rest.dropFirst()
  }
}
