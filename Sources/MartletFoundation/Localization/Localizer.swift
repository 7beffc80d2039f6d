import Foundation
import MartletCatalogs
import MartletSupport
import Synchronization

/// Where a key is looked up.
package struct StringSource: Hashable, Sendable {
  package var table: String?
  /// Nil for the app's own resources.
  package var folder: String?
  /// The key, where it is not the message itself.
  package var key: String?

  package init(table: String? = nil, bundle: Bundle? = nil, key: String? = nil) {
    (self.table, folder, self.key) = (table, bundle.map { $0.resourcePath ?? $0.bundlePath }, key)
  }
}

/// A stretch of a localized string.
package struct Piece {
  package var text: String
  package var attributes: AttributeContainer?
  /// What stands here instead of `text`.
  package var styled: (any StyledArgument)?
  /// The number that `text` shows, if it is an argument.
  var number: Double?
  /// Whether it is a string that was interpolated.
  package var isInserted: Bool = false
}

/// Translates and formats messages for one locale.
package final class Localizer: Sendable {
  private struct Lookup: Hashable {
    let text: String
    let source: StringSource?
    let device: Device
    let hasArguments: Bool
  }

  package let locale: Locale
  package let identifier: String
  package let isRightToLeft: Bool
  private let languages: [String]
  private let hasLatinDigits: Bool
  private let cache: Mutex<BoundedCache<Lookup, [Template]>> = Mutex(BoundedCache(limit: 4000))
  private static let all: Mutex<[[String]: Localizer]> = Mutex([:])

  package static let current: Localizer = Localizer(UserSettings.locale, languages: UserSettings.languages)

  /// Speaks the locale's language.
  package static func of(_ locale: Locale) -> Localizer {
    shared(locale, languages: [String(locale.identifier.prefix { $0 != "@" })])
  }

  /// Speaks the user's languages, and only formats for the locale.
  static func formatting(for locale: Locale) -> Localizer { shared(locale, languages: UserSettings.languages) }

  private static func shared(_ locale: Locale, languages: [String]) -> Localizer {
    if locale == current.locale { return current }
    return all.withLock { all in
      let localizer: Localizer = all[[locale.identifier] + languages] ?? Localizer(locale, languages: languages)
      all[[locale.identifier] + languages] = localizer
      return localizer
    }
  }

  private init(_ locale: Locale, languages: [String]) {
    (self.locale, identifier, self.languages) = (locale, locale.identifier, languages)
    let isEnglish: Bool = locale.identifier == "en_US"  // Spares most launches the loading of locale data.
    isRightToLeft = !isEnglish && locale.language.characterDirection == .rightToLeft
    hasLatinDigits = isEnglish || locale.numberingSystem == "latn"
  }

  /// The translations of a message, best first. The last is the message itself.
  func templates(for message: _Message, in source: StringSource?, device: Device, hasArguments: Bool) -> [Template] {
    cache.withLock { cache in
      cache.value(for: Lookup(text: message.key, source: source, device: device, hasArguments: hasArguments)) {
        var folder: String = source?.folder ?? Bundle.main.bundlePath
        var wanted: [String] = languages
        // Apps pick a language by opening its folder as a bundle.
        if folder.hasSuffix(".lproj") {
          let url: URL = URL(fileURLWithPath: folder)
          (folder, wanted) = (url.deletingLastPathComponent().path, [url.deletingPathExtension().lastPathComponent])
        }
        let strings: BundleStrings = .of(folder)
        let table: String = source?.table.flatMap { $0.isEmpty ? nil : $0 } ?? "Localizable"
        let found: [Template] = (strings.searchOrder(for: wanted) + [""]).compactMap { language in
          strings.translation(of: source?.key ?? message.key, table: table, language: language, device: device).map {
            Template($0, language: language.isEmpty ? strings.sourceLanguage : language, hasArguments: hasArguments)
          }
        }
        if Lacks.isRecording, let best = strings.searchOrder(for: wanted).first,
          case let language = best.prefix(while: \.isLetter),
          strings.sourceLanguage?.prefix(while: \.isLetter) != language,
          found.first?.language?.prefix(while: \.isLetter) != language
        {
          Lacks.note(.translation, source?.key ?? message.key)
        }
        return found + [
          Template(Translation(message.key), language: strings.sourceLanguage, hasArguments: hasArguments)
        ]
      }
    }
  }

  /// The first template that fits the arguments, filled in. Those that do not fit are reported.
  static func choose(from templates: [Template], for arguments: [Argument], key: String) -> (Template, [Template.Part])
  {
    for template in templates.dropLast() {
      if let parts = template.parts(for: arguments) { return (template, parts) }
      reportMisfit(template, key: key)
    }
    return (templates[templates.count - 1], templates[templates.count - 1].parts(for: arguments, isLenient: true) ?? [])
  }

  private static func reportMisfit(_ template: Template, key: String) {
    Diagnostics.report(
      "the \(template.language ?? "default") translation of \"\(key)\" has specifiers that do not fit its arguments")
  }

  /// A message as it is displayed: translated, filled in, parsed as Markdown and inflected.
  package func pieces(
    of message: _Message, in source: StringSource?, device: Device, context: @autoclosure () -> FormatContext,
    attributes: @autoclosure () -> [any MarkdownDecodableAttributedStringKey.Type]
  ) -> (pieces: [Piece], language: String?) {
    var all: [Template] = templates(for: message, in: source, device: device, hasArguments: !message.arguments.isEmpty)
    let key: String = source?.key ?? message.key
    while message.arguments.isEmpty, all.count > 1, all[0].translation.asksForArguments,
      !Translation(message.key).asksForArguments
    {
      Self.reportMisfit(all.removeFirst(), key: key)
    }
    let (template, parts): (Template, [Template.Part]) = Self.choose(from: all, for: message.arguments, key: key)
    let pieces: [Piece] = parts.map { piece(for: $0, message.arguments, context) }
    guard template.mayHaveMarkup else { return (PseudoLanguage.lengthened(pieces), template.language) }
    let parsed: [Piece] = MarkdownParser.parse(zip(parts, pieces), attributes: attributes())
    let inflected: [Piece] = Inflector.inflect(parsed, language: template.language, otherwise: locale.identifier)
    return (PseudoLanguage.lengthened(inflected), template.language)
  }

  /// A message translated and filled in, with any Markdown left as it is.
  func string(of message: _Message, in source: StringSource?) -> String {
    guard !message.arguments.isEmpty else { return DeferredFormats.format(of: message, in: source, localizer: self) }
    let all: [Template] = templates(for: message, in: source, device: UserSettings.device, hasArguments: true)
    let (_, parts): (Template, [Template.Part]) = Self.choose(
      from: all, for: message.arguments, key: source?.key ?? message.key)
    return PseudoLanguage.lengthened(parts.map { piece(for: $0, message.arguments) { FormatContext(locale: locale) } })
      .map {
        ($0.styled as? AttributedString).map { String($0.characters) } ?? $0.text
      }.joined()
  }

  private func piece(for part: Template.Part, _ arguments: [Argument], _ context: () -> FormatContext) -> Piece {
    switch part {
    case .literal(let text): return Piece(text: text)
    case .argument(let index, let specifier):
      let argument: Argument = arguments[index]
      return switch argument {
      case .string(let text): Piece(text: text, isInserted: true)
      case .styled(let value): Piece(text: "", styled: value, number: value.number)
      case .formatted(let value): Piece(text: value.string(context()), number: value.number)
      // Small numbers are by far the most common, and need no formatter.
      case .integer(let value)
      where (0..<1000).contains(value) && hasLatinDigits && specifier.conversion == "d" && specifier.options.isEmpty:
        Piece(text: String(value), number: Double(value))
      case .integer, .real: Piece(text: specifier.format(argument, locale: locale), number: argument.number)
      }
    }
  }
}

extension Translation {
  /// Whether it has a specifier that cannot be mistaken for a percent sign before a word.
  fileprivate var asksForArguments: Bool {
    format.utf8.contains(UInt8(ascii: "%")) && format.contains(/%(\d+\$)?(@|l+[duf]|d\b)/)
  }
}
