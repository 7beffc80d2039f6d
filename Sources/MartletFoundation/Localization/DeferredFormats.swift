import Foundation
import Synchronization

/// Translations that are looked up first and given their arguments later, as by `NSLocalizedString` and
/// `String(format:)`. A string cannot carry its plural forms along, so they are remembered under it.
package enum DeferredFormats {
  private static let known: Mutex<[String: (key: String, templates: [Template])]> = Mutex([:])

  static func format(of message: _Message, in source: StringSource?, localizer: Localizer) -> String {
    let templates: [Template] = localizer.templates(
      for: message, in: source, device: UserSettings.device, hasArguments: true)
    let (key, best): (String, Template) = (source?.key ?? message.key, templates[0])
    var format: String = best.translation.format
    guard templates.count > 1, format.utf8.contains(UInt8(ascii: "%")) || key.utf8.contains(UInt8(ascii: "%")) else {
      return format.utf8.contains(UInt8(ascii: "%")) ? format : PseudoLanguage.lengthened(format)
    }
    // Many keys share a format such as "%#@count@".
    if !best.translation.plurals.isEmpty {
      format =
        "%#@" + [source?.folder, source?.table, best.language, key].compactMap { $0 }.joined(separator: " ") + "@"
    }
    known.withLock { $0[format] = (key, templates) }
    return format
  }

  /// What `String(format:)` gives. A nil locale leaves numbers as C writes them.
  package static func string(format: String, locale: Locale?, arguments values: [any CVarArg]) -> String {
    guard let (key, templates) = known.withLock({ $0[format] }) else {
      return systemFormat(format, locale: locale, values)
    }
    let arguments: [Argument] = values.map(Argument.init)
    return Localizer.choose(from: templates, for: arguments, key: key).1.map { part in
      switch part {
      case .literal(let text): text
      case .argument(let index, let specifier):
        switch arguments[index] {
        case .integer, .real: specifier.format(arguments[index], locale: locale)
        default: String(describing: values[index])
        }
      }
    }.joined()
  }
}

extension Bundle {
  /// What `NSLocalizedString` and `localizedString(forKey:value:table:)` give.
  public func _localizedString(forKey key: String, value: String?, table: String?) -> String {
    let text: String = value.flatMap { $0.isEmpty ? nil : $0 } ?? key
    return Localizer.current.string(of: _Message(text), in: StringSource(table: table, bundle: self, key: key))
  }
}
