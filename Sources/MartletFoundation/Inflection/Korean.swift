/// Nouns keep their form after a number. What agrees is a particle, with the last sound of the word before it.
struct Korean: Grammar {
  /// Each after a consonant, and after a vowel.
  private static let particles: [(closed: String, open: String)] = [
    ("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"), ("으로", "로"), ("이나", "나"), ("이랑", "랑"), ("이에요", "예요"),
  ]
  private static let syllables: ClosedRange<UInt32> = 0xAC00...0xD7A3
  /// The final consonant that "로" may follow.
  private static let rieul: UInt32 = 8
  /// The final consonant of each digit as it is read.
  private static let digitFinals: [UInt32] = [21, rieul, 0, 16, 0, 0, 1, rieul, rieul, 0]

  func canSpell(_ word: String) -> Bool { word.unicodeScalars.contains { Self.syllables.contains($0.value) } }
  func knows(_ word: String) -> Bool { canSpell(word) }

  /// Translators write both forms, as in "이(가)", where they cannot know the word before.
  static func withSingleParticles(_ text: String) -> String {
    particles.reduce(text.replacing("(으)로", with: "로")) {
      $0.replacing("\($1.closed)(\($1.open))", with: $1.closed).replacing("\($1.open)(\($1.closed))", with: $1.closed)
    }
  }

  /// Only a particle that stands alone changes, as it does after an argument: within a word it may be part of the noun.
  func inflect(_ phrase: inout Phrase) {
    for index in phrase.words.indices {
      guard let particle = Self.particles.first(where: { [$0.closed, $0.open].contains(phrase.words[index].text) }),
        let last = phrase.words[index].attachedTo?.unicodeScalars.last,
        let final = Self.syllables.contains(last.value)
          ? (last.value - Self.syllables.lowerBound) % 28 : Int(String(last)).map({ Self.digitFinals[$0] })
      else { continue }
      phrase.words[index].text =
        final == 0 || (final == Self.rieul && particle.open == "로") ? particle.open : particle.closed
    }
  }
}
