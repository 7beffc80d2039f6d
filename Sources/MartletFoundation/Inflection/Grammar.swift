import Foundation

enum Gender {
  case masculine, feminine, neuter
}

/// The words that agree with one number in a `^[…](inflect: true)`, in lower case.
struct Phrase {
  struct Word {
    var text: String
    /// As it was written.
    let original: String
    /// Whether punctuation parts it from the word before.
    let followsPause: Bool
    /// The character directly before it, unless that is a space.
    let attachedTo: Character?
  }

  var words: [Word] = []
  var count: Double?
  /// The index of the first word after the number, if there is a number.
  var afterCount: Int?
  /// Nil leaves the noun's own number.
  var isPlural: Bool?
  /// Set where the markup asks for a gender.
  var gender: Gender?
  /// The words just outside, which may govern a case.
  var preceding: String = ""
  var following: String = ""

  /// The words from the number, or else the start, up to the first pause or the first word that `ends` it.
  func nounPhrase(until ends: (String) -> Bool) -> Range<Int> {
    let start: Int = afterCount ?? 0
    return
      start..<(words.indices.dropFirst(start + 1).first { words[$0].followsPause || ends(words[$0].text) }
      ?? words.count)
  }
}

/// How the words of one language agree.
protocol Grammar: Sendable {

  /// Whether a word is of this language rather than English.
  func knows(_ word: String) -> Bool
  func isPlural(_ count: Double) -> Bool
  func inflect(_ phrase: inout Phrase)
}

extension Grammar {
  /// Whether a word is all Latin letters.
  func canSpell(_ word: String) -> Bool {
    word.count > 1 && word.unicodeScalars.allSatisfy { $0.value < 0x250 && ($0.properties.isAlphabetic || $0 == "-") }
  }

  func isPlural(_ count: Double) -> Bool { abs(count) != 1 }
}

/// A set of words, written as one string.
struct Words: ExpressibleByStringLiteral {
  private let words: Set<String>

  init(stringLiteral list: String) { words = Set(list.split(whereSeparator: \.isWhitespace).map(String.init)) }

  func contains(_ word: String) -> Bool { words.contains(word) }

  func endOf(_ word: String) -> Bool { word.indices.contains { words.contains(String(word[$0...])) } }
}

/// Rewrites of the ends of words, written as `old>new`. The longest that fits wins, and `^` ties one to a whole word.
struct Endings: ExpressibleByStringLiteral {
  private let rules: [(old: String, new: String)]
  private let byOld: [String: String]

  init(stringLiteral list: String) {
    rules = list.split(whereSeparator: \.isWhitespace).map { rule in
      let sides: [Substring] = rule.split(separator: ">", omittingEmptySubsequences: false)
      return (String(sides[0]), (rule.hasPrefix("^") ? "^" : "") + sides[1])
    }
    byOld = Dictionary(rules) { first, _ in first }
  }

  func apply(to word: String) -> String? {
    let marked: String = "^" + word
    for start in marked.indices + [marked.endIndex] {
      if let new = byOld[String(marked[start...])] { return String((marked[..<start] + new).dropFirst()) }
    }
    return nil
  }

  /// What each rule that fits makes of a word.
  func all(for word: String) -> [String] {
    rules.filter { word.hasSuffix($0.old) }.map { word.dropLast($0.old.count) + $0.new }
  }

  /// The words that some rule would turn into this one, by the longest rule first.
  func sources(of word: String) -> [String] {
    let marked: String = "^" + word
    return rules.filter { marked.hasSuffix($0.new) }.sorted { $0.new.count > $1.new.count }.map {
      String((marked.dropLast($0.new.count) + $0.old).dropFirst())
    }
  }
}

/// Words that change with gender and number, each written as its forms with slashes between.
struct Paradigms: ExpressibleByStringLiteral {
  private var forms: [String: [String]] = [:]

  init(stringLiteral list: String) {
    for entry in list.split(whereSeparator: \.isWhitespace) {
      let own: [String] = entry.split(separator: "/").map(String.init)
      for form in own where forms[form] == nil { forms[form] = own }
    }
  }

  func contains(_ word: String) -> Bool { forms[word] != nil }

  /// Two forms are singular and plural. Four are masculine and feminine, then their plurals.
  func form(of word: String, gender: Gender?, isPlural: Bool) -> String? {
    guard let own = forms[word] else { return nil }
    guard own.count > 2 else { return own[isPlural ? 1 : 0] }
    let isFeminine: Bool =
      gender.map { $0 == .feminine } ?? (own.firstIndex(of: word).map { $0 % 2 == 1 && $0 < 4 } == true)
    return own[(isPlural ? 2 : 0) + (isFeminine ? 1 : 0)]
  }
}
