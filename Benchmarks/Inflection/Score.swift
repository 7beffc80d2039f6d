import SwiftUI

/// Scores one language's inflection, through `AttributedString.inflected()`.
@main enum Score {
  struct Noun {
    var singulars: Set<String> = []
    var pluralsByGender: [String: Set<String>] = [:]
    var genders: Set<String> = []
    /// The genders in which the lemma is itself a singular.
    var ownGenders: Set<String> = []

    var plurals: Set<String> { Set(ownGenders.flatMap { pluralsByGender[$0] ?? [] }) }
  }

  static let language: String = CommandLine.arguments[1]
  static let showsMistakes: Bool = CommandLine.arguments.contains("--mistakes")
  /// An adjective in the masculine and the feminine.
  static let adjectives: [String: [String: String]] = [
    "es": ["m": "rojo", "f": "roja"], "fr": ["m": "vert", "f": "verte"], "it": ["m": "rosso", "f": "rossa"],
    "pt": ["m": "vermelho", "f": "vermelha"],
  ]

  static func inflect(_ phrase: String) -> String {
    var string: AttributedString = AttributedString(phrase)
    (string.inflect, string.languageIdentifier) = (.automatic, language)
    return String(string.inflected().characters)
  }

  static func read(_ path: String) throws -> [String: Noun] {
    var nouns: [String: Noun] = [:]
    for line in try String(contentsOfFile: path, encoding: .utf8).split(separator: "\n") where !line.contains("<obl>") {
      let parts: [String] = line.split { "<>:".contains($0) }.map(String.init)
      guard let lemma = parts.first, let form = parts.last, parts.count > 3, !parts.contains("acr"), lemma.count > 1,
        lemma.allSatisfy(\.isLetter), language == "de" || lemma == lemma.lowercased()
      else { continue }
      let gender: String = language == "en" ? "" : parts[2]
      if parts.contains("pl") || parts.contains("sp") {
        nouns[lemma, default: Noun()].pluralsByGender[gender, default: []].insert(form)
      }
      if parts.contains("sg") || parts.contains("sp") { nouns[lemma, default: Noun()].singulars.insert(form) }
      if parts.contains("sg") || parts.contains("sp"), form == lemma {
        nouns[lemma, default: Noun()].ownGenders.insert(gender)
      }
      nouns[lemma, default: Noun()].genders.insert(parts[2])
    }
    return nouns.filter { $1.singulars.contains($0) && !$1.plurals.isEmpty }
  }

  static func main() throws {
    // One half is for reading mistakes, and the other is held out for the score.
    let half: [(key: String, value: Noun)] = try read(CommandLine.arguments[2]).sorted { $0.key < $1.key }
      .filter { ($0.key.utf8.reduce(0) { $0 + Int($1) } % 2 == 0) == showsMistakes }
    let nouns: [(key: String, value: Noun)] = stride(from: 0, to: half.count, by: language == "de" ? 20 : 1).map {
      half[$0]
    }

    func score(_ name: String, _ mistake: (String, Noun) -> String??) -> String {
      let results: [String?] = nouns.compactMap(mistake)
      if showsMistakes { print(name, results.compactMap { $0 }.joined(separator: " ")) }
      return results.isEmpty
        ? ""
        : String(
          format: "  %@ %.1f%% of %d", name, 100 * Double(results.count { $0 == nil }) / Double(results.count),
          results.count)
    }
    let plurals: String = score("plurals") { lemma, noun in
      let answer: String = String(inflect("2 \(lemma)").dropFirst(2))
      return .some(noun.plurals.contains(answer) ? nil : "\(answer)/\(noun.plurals.min() ?? "")")
    }
    let singulars: String = score("singulars") { lemma, noun in
      let answers: [String] = noun.plurals.map { String(inflect("1 \($0)").dropFirst(2)) }
      return .some(answers.contains(where: noun.singulars.contains) ? nil : "\(answers[0])/\(lemma)")
    }
    // The adjective is written in the wrong gender, so that leaving it alone is a mistake.
    let genders: String = score("genders") { lemma, noun in
      guard let forms = adjectives[language], noun.genders.count == 1, let right = forms[noun.genders.first ?? ""],
        let wrong = forms.values.first(where: { $0 != right })
      else { return nil }
      return .some(inflect("\(lemma) \(wrong)").hasSuffix(" " + right) ? nil : "\(lemma):\(noun.genders.first ?? "")")
    }
    print(language + plurals + singulars + genders)
  }
}
