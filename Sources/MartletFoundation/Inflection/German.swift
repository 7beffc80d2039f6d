/// The case comes from a preposition before the phrase, or else from how its article is written.
struct German: Grammar {
  private enum Case: Int {
    case nominative, accusative, dative
  }

  private static let datives: Words = "mit vor seit in nach von aus bei zu an"
  private static let accusatives: Words = "für um ohne gegen durch"
  private static let enders: Words = "von mit für in im am an auf aus bei zu zum zur und oder pro"
  private static let verbs: Paradigms = "ist/sind war/waren wird/werden wurde/wurden hat/haben"
  /// Determiners with no ending in the masculine nominative.
  private static let bareStems: [String] = ["ein", "kein", "mein", "dein", "sein", "ihr", "unser"]
  /// By case, for masculine, feminine, neuter and plural.
  private static let articles: [[String]] = [
    ["der", "die", "das", "die"], ["den", "die", "das", "die"], ["dem", "der", "dem", "den"],
  ]
  private static let strong: [[String]] = [["er", "e", "es", "e"], ["en", "e", "es", "e"], ["em", "er", "em", "en"]]
  private static let weak: [[String]] = [["e", "e", "e", "en"], ["en", "e", "e", "en"], ["en", "en", "en", "en"]]

  func knows(_ word: String) -> Bool { GermanNoun.named(word) != nil }

  func inflect(_ phrase: inout Phrase) {
    let range: Range<Int> = phrase.nounPhrase { Self.enders.contains($0) || Self.verbs.contains($0) }
    let capitalised: [Int] = range.filter { phrase.words[$0].original.first?.isUppercase == true }
    guard
      let (head, noun) = capitalised.reversed().lazy.compactMap({ [phrase] index in
        canSpell(phrase.words[index].text) ? GermanNoun.named(phrase.words[index].text).map { (index, $0) } : nil
      }).first
    else { return }

    let isPlural: Bool = phrase.isPlural ?? (phrase.words[head].text != noun.singular)
    let before: [String] = [phrase.preceding] + phrase.words[..<head].map(\.text)
    let own: Case =
      before.contains { Self.datives.contains($0) || $0 == "dem" || $0 == "einem" }
      ? .dative
      : before.contains { Self.accusatives.contains($0) || $0 == "den" || $0 == "einen" } ? .accusative : .nominative
    let column: Int = isPlural ? 3 : [.masculine: 0, .feminine: 1][noun.gender] ?? 2
    let takesN: Bool = own == .dative && !noun.plural.hasSuffix("n") && !noun.plural.hasSuffix("s")
    phrase.words[head].text = isPlural ? noun.plural + (takesN ? "n" : "") : noun.singular

    var endings: [[String]] = Self.strong
    for index in 0..<head {
      let word: String = phrase.words[index].text
      let stem: String =
        ["em", "en", "er", "es", "e"].first(where: word.hasSuffix).map { String(word.dropLast($0.count)) } ?? word
      let ending: String = endings[own.rawValue][column]
      if Self.articles.joined().contains(word) {
        (phrase.words[index].text, endings) = (Self.articles[own.rawValue][column], Self.weak)
      } else if let bare = Self.bareStems.first(where: { $0 == word || $0 == stem }) {
        let isBare: Bool = own != .dative && (ending == "er" || ending == "es")
        (phrase.words[index].text, endings) = isBare ? (bare, endings) : (bare + ending, Self.weak)
      } else if stem == "dies" || stem == "jed" {
        (phrase.words[index].text, endings) = (stem + ending, Self.weak)
      } else if range.contains(index), canSpell(word), !["mehr", "sehr", "lila", "rosa"].contains(word),
        !Self.datives.contains(word), !Self.accusatives.contains(word)
      {
        phrase.words[index].text = stem + ending
      }
    }
    for index in phrase.words.indices {
      let word: String = phrase.words[index].text
      phrase.words[index].text = Self.verbs.form(of: word, gender: nil, isPlural: isPlural) ?? word
    }
  }
}
