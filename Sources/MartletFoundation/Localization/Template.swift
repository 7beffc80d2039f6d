import Foundation
import MartletCLDR
import MartletCatalogs

/// A translation, parsed and ready for arguments.
final class Template: Sendable {
  /// A format with its plural forms chosen and its arguments numbered.
  enum Part {
    case literal(String)
    case argument(Int, FormatString.Specifier)
  }

  let translation: Translation
  /// Nil for a key in a bundle that does not say what language it is written in.
  let language: String?
  /// False if parsing it as Markdown could change nothing.
  let mayHaveMarkup: Bool
  private let format: FormatString
  private let forms: [String: [String: FormatString]]

  /// The text of a key with no arguments is never formatted.
  init(_ translation: Translation, language: String?, hasArguments: Bool) {
    (self.translation, self.language) = (translation, language)
    let isFormat: Bool = hasArguments || !translation.plurals.isEmpty
    format = isFormat ? FormatString(translation.format) : FormatString(literal: translation.format)
    forms = translation.plurals.mapValues { $0.forms.mapValues { FormatString($0) } }
    mayHaveMarkup = ([format] + forms.values.flatMap(\.values)).lazy.flatMap(\.tokens).contains { token in
      if case .literal(let text) = token { MarkdownParser.mayHaveMarkup(text) } else { false }
    }
  }

  /// Nil if the specifiers do not fit the arguments. A lenient reading skips what it cannot fill.
  func parts(for arguments: [Argument], isLenient: Bool = false) -> [Part]? {
    var expansion: Expansion = Expansion(template: self, arguments: arguments, isLenient: isLenient)
    expansion.parts.reserveCapacity(format.tokens.count)
    return expansion.add(format, counting: nil, depth: 0) ? expansion.parts : nil
  }

  private struct Expansion {
    let template: Template
    let arguments: [Argument]
    let isLenient: Bool
    var parts: [Part] = []
    /// Specifiers with no position take the arguments in turn, passing over those that plurals have taken.
    var next: Int = 0
    var counts: [Int] = []
    var pluralsUsed: Int = 0

    /// Within a plural form, the first number with no position is `count`, the argument that picked the form.
    mutating func add(_ format: FormatString, counting count: Int?, depth: Int) -> Bool {
      var count: Int? = count
      for token in format.tokens {
        switch token {
        case .literal(let text): parts.append(.literal(text))
        case .value(let position, let specifier):
          let own: Int? = position == nil && count.map { specifier.fits(arguments[$0]) } == true ? count.take() : nil
          let index: Int = position ?? own ?? takeNext()
          if arguments.indices.contains(index), isLenient || specifier.fits(arguments[index]) {
            parts.append(.argument(index, specifier))
          } else if !isLenient {
            return false
          }
        case .plural(let position, let name):
          guard addPlural(name, at: position, within: count, depth: depth) || isLenient else { return false }
        }
      }
      return true
    }

    private mutating func takeNext() -> Int {
      while counts.contains(next) { next += 1 }
      next += 1
      return next - 1
    }

    private mutating func addPlural(_ name: String, at position: Int?, within outer: Int?, depth: Int) -> Bool {
      let free: Int? = arguments.indices.dropFirst(next).first { arguments[$0].number != nil && !counts.contains($0) }
      pluralsUsed += 1
      // Forms can name each other, or themselves.
      guard depth < 8, pluralsUsed < 100, let forms = template.forms[name],
        let index = position ?? template.translation.plurals[name]?.argument ?? free ?? outer,
        arguments.indices.contains(index), let number = arguments[index].number
      else { return false }
      counts.append(index)
      let category: String = CLDR.pluralCategory(of: number, language: template.language ?? "en")
      guard let form = (number == 0 ? forms["zero"] : nil) ?? forms[category] ?? forms["other"] else { return false }
      return add(form, counting: index, depth: depth + 1)
    }
  }
}
