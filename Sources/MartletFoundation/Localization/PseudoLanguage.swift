import Foundation

/// Stands in for a language that is longer than the source's, to show what would not fit.
enum PseudoLanguage {
  static let isOn: Bool = getenv("MARTLET_PSEUDO") != nil

  private static let twins: [Character: Character] = [
    "a": "à", "e": "é", "i": "î", "o": "ö", "u": "ü", "A": "Å", "E": "É", "I": "Î", "O": "Ö", "U": "Ü",
  ]

  /// Each vowel gains an accented twin, which makes English about a third longer.
  static func lengthened(_ pieces: [Piece]) -> [Piece] {
    guard isOn else { return pieces }
    return pieces.map { piece in
      var longer: Piece = piece
      if !piece.isInserted, piece.number == nil { longer.text = lengthened(piece.text) }
      return longer
    }
  }

  static func lengthened(_ text: String) -> String {
    isOn ? String(text.flatMap { letter in [letter] + (twins[letter].map { [$0] } ?? []) }) : text
  }
}
