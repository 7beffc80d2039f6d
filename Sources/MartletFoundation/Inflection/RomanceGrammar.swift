/// A language in which articles and adjectives take the gender and number of their noun.
protocol RomanceGrammar: Grammar {
  static var determiners: Paradigms { get }
  /// Verbs that follow the noun and agree with it.
  static var verbs: Paradigms { get }
  /// The adjectives that usually stand before their noun.
  static var leadingAdjectives: Paradigms { get }
  /// Prepositions and conjunctions, which end a noun phrase.
  static var enders: Words { get }
  /// Words within a noun phrase that never change.
  static var adverbs: Words { get }
  /// From a masculine adjective to its feminine.
  static var feminines: Endings { get }

  func singular(_ word: String) -> String
  func plural(_ word: String, gender: Gender?) -> String
  /// Nil if the noun can be either, or cannot be placed.
  func gender(of noun: String) -> Gender?
  /// The masculine singular of an adjective, or nil if the word is not one.
  func masculine(_ singular: String) -> String?
  /// The form that a determiner or an adjective takes before a word.
  func join(_ word: String, before next: String, isFeminine: Bool) -> String
}

private let perfectAuxiliaries: Words = "a ont ha han hanno tem têm tiene tienen aime aiment suit suivent"
private let been: Words = "été sido"

extension RomanceGrammar {
  func inflect(_ phrase: inout Phrase) {
    let range: Range<Int> = phrase.nounPhrase(until: Self.enders.contains)
    func isModifier(_ word: String) -> Bool {
      Self.determiners.contains(word) || Self.leadingAdjectives.contains(word) || Self.adverbs.contains(word)
    }
    guard let head = range.first(where: { !isModifier(phrase.words[$0].text) }) ?? range.last,
      case let written = phrase.words[head].text, canSpell(written), !Self.enders.contains(written)
    else { return }

    var noun: String = singular(written)
    let isPlural: Bool = phrase.isPlural ?? (noun != written)
    if let wanted = phrase.gender, let base = masculine(noun) { noun = wanted == .feminine ? feminine(base) : base }
    let gender: Gender? = phrase.gender ?? gender(of: noun)
    let staysPlural: Bool = isPlural && noun != written && phrase.gender == nil
    if !staysPlural { phrase.words[head].text = isPlural ? plural(noun, gender: gender) : noun }

    for index in (0..<head).reversed() {
      let word: String = phrase.words[index].text
      guard
        let form = Self.determiners.form(of: word, gender: gender, isPlural: isPlural)
          ?? Self.leadingAdjectives.form(of: word, gender: gender, isPlural: isPlural)
          ?? (Self.enders.contains(word) ? nil : Self.verbs.form(of: word, gender: gender, isPlural: isPlural))
      else { continue }
      let next: String = phrase.afterCount == index + 1 ? "0" : phrase.words[index + 1].text
      phrase.words[index].text = join(form, before: next, isFeminine: gender == .feminine)
    }
    for index in range.dropFirst(head + 1 - range.lowerBound) where !Self.adverbs.contains(phrase.words[index].text) {
      let word: String = phrase.words[index].text
      phrase.words[index].text =
        Self.verbs.form(of: word, gender: gender, isPlural: isPlural)
        ?? Self.leadingAdjectives.form(of: word, gender: gender, isPlural: isPlural)
        ?? adjective(phrase.words[index], gender: gender, isPlural: isPlural)
      // A participle after "have" does not agree with the subject, unless it is passive.
      if perfectAuxiliaries.contains(word), !phrase.words[index...].contains(where: { been.contains($0.text) }) {
        break
      }
    }
  }

  func feminine(_ masculine: String) -> String { Self.feminines.apply(to: masculine) ?? masculine }

  private func adjective(_ word: Phrase.Word, gender: Gender?, isPlural: Bool) -> String {
    let own: String = singular(word.text)
    // A capital marks a name, unless everything is in capitals.
    let isName: Bool =
      word.original.first?.isUppercase == true
      && (word.original.count <= 4 || word.original.contains(where: \.isLowercase))
    guard canSpell(word.text), !isName || masculine(own).map(knows) == true && word.original.count > 4,
      let base = masculine(own)
    else { return word.text }
    let agreed: String = gender.map { $0 == .feminine ? feminine(base) : base } ?? own
    return isPlural ? plural(agreed, gender: gender) : agreed
  }
}
