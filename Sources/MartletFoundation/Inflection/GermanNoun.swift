import Foundation

/// A German noun's forms and gender, which no rule predicts, from a German-English dictionary.
struct GermanNoun {
  let singular: String
  let plural: String
  let gender: Gender

  /// Its lines look like `Haus {n}; Heim {n} | Häuser {pl}; Heime {pl} :: house`.
  private static let lexicon: Lexicon = Lexicon("trans/de-en", package: "trans-de-en")
  private static let genders: [String: Gender] = ["m": .masculine, "f": .feminine, "n": .neuter]
  private static let regular: [(singular: String, plural: String, gender: Gender)] = [
    ("ung", "ungen", .feminine), ("heit", "heiten", .feminine), ("keit", "keiten", .feminine),
    ("schaft", "schaften", .feminine), ("tion", "tionen", .feminine), ("tät", "täten", .feminine),
    ("erin", "erinnen", .feminine), ("lein", "lein", .neuter), ("ismus", "ismen", .masculine),
  ]
  /// Endings that are tried last, as they have exceptions.
  private static let usual: [(singular: String, plural: String, gender: Gender)] = [
    ("ie", "ien", .feminine), ("ist", "isten", .masculine), ("anz", "anzen", .feminine), ("enz", "enzen", .feminine),
    ("ling", "linge", .masculine), ("ium", "ien", .neuter), ("se", "sen", .feminine), ("ur", "uren", .feminine),
    ("ik", "iken", .feminine), ("chen", "chen", .neuter),
  ]
  /// The dictionary has no plural for these, or one that cannot be counted.
  private static let counted: [GermanNoun] = [
    GermanNoun(singular: "wort", plural: "wörter", gender: .neuter),
    GermanNoun(singular: "mail", plural: "mails", gender: .feminine),
  ]
  private static let foreign: Endings = """
    um>en um>a a>en us>en us>i o>en o>i is>en on>en on>a ex>izes ix>izes mann>leute bau>bauten
    """

  /// A compound has the forms of its last part.
  static func named(_ word: String) -> GermanNoun? {
    if let known = counted.first(where: { $0.singular == word || $0.plural == word }) ?? listed(word) { return known }
    if let hyphen = word.lastIndex(of: "-"), let last = named(String(word[hyphen...].dropFirst())) {
      return last.prefixed(by: word[...hyphen])
    }
    if let ruled = ruled(word, by: regular) { return ruled }
    for start in word.indices.dropFirst(3).dropLast(2).suffix(16) {
      guard let last = listed(String(word[start...])), word[start...].count > 3 || listed(String(word[..<start])) != nil
      else { continue }
      return last.prefixed(by: word[..<start])
    }
    return ruled(word, by: usual)
  }

  private func prefixed(by start: Substring) -> GermanNoun {
    GermanNoun(singular: start + singular, plural: start + plural, gender: gender)
  }

  private static func ruled(_ word: String, by rules: [(singular: String, plural: String, gender: Gender)])
    -> GermanNoun?
  {
    for (singular, plural, gender) in rules where word.count > plural.count + 1 {
      guard let ending = [plural, singular].first(where: word.hasSuffix) else { continue }
      return GermanNoun(
        singular: word.dropLast(ending.count) + singular, plural: word.dropLast(ending.count) + plural, gender: gender)
    }
    return nil
  }

  /// Each line that pairs the word with another form is a vote.
  private static func listed(_ word: String) -> GermanNoun? {
    var votes: [GermanNoun] = []
    for line in lexicon.lines(containing: word.capitalized + " {") {
      let entries: [(word: String, tag: String)] = line.prefix { $0 != ":" }.split { $0 == ";" || $0 == "|" }.compactMap
      {
        let parts: [Substring] = $0.split(separator: " ", maxSplits: 2)
        guard parts.count > 1, parts[1].hasPrefix("{") else { return nil }
        return (parts[0].lowercased(), String(parts[1].dropFirst().prefix(while: \.isLetter)))
      }
      let plurals: [String] = entries.filter { $0.tag == "pl" }.map(\.word)
      for (singular, tag) in entries where singular == word || plurals.contains(word) {
        guard let gender = genders[tag], let plural = plurals.first(where: candidates(for: singular).contains),
          singular == word || plural == word
        else { continue }
        votes.append(GermanNoun(singular: singular, plural: plural, gender: gender))
      }
    }
    func support(_ noun: GermanNoun) -> Int { votes.count { $0.plural == noun.plural && $0.gender == noun.gender } }
    return votes.max { support($0) < support($1) }
  }

  private static func candidates(for singular: String) -> [String] {
    var stems: [String] = [singular]
    let root: Substring = singular.dropLast(["er", "el", "en"].contains(where: singular.hasSuffix) ? 2 : 0)
    if let vowel = root.lastIndex(where: "aou".contains) {
      let isPair: Bool = vowel > root.startIndex && root[root.index(before: vowel)] == "a"
      let (before, after): (Substring, Substring) = (singular[..<vowel], singular[vowel...].dropFirst())
      let umlaut: String = isPair ? (root[vowel] == "u" ? "äu" : "ä") : ["a": "ä", "o": "ö"][root[vowel]] ?? "ü"
      stems.append(before.dropLast(isPair ? 1 : 0) + umlaut + after)
    }
    let endings: [String] = ["e", "en", "n", "er", "s", "nen", "se", "ien", ""]
    let foreignForms: [String] = foreign.all(for: singular)
    return stems.flatMap { stem in endings.map { stem + $0 } } + foreignForms
  }
}
