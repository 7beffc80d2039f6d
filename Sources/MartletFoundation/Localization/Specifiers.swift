import Foundation
import MartletCatalogs

extension FormatString.Specifier {
  func fits(_ argument: Argument) -> Bool {
    switch argument {
    case .integer: isInteger
    case .real: isReal
    case .formatted: !isReal && (!isInteger || argument.number != nil)
    case .string, .styled: !isInteger && !isReal
    }
  }

  /// A nil locale gives plain digits with no grouping.
  func format(_ number: Argument, locale: Locale?) -> String {
    let real: Double = number.number ?? 0
    guard isInteger else { return systemFormat("%\(options)\(isReal ? conversion : "g")", locale: locale, [real]) }
    let whole: Int =
      if case .integer(let value) = number { value } else { Int(exactly: real.rounded(.towardZero)) ?? 0 }
    switch conversion {
    case "c", "C": return Unicode.Scalar(UInt32(clamping: whole)).map(String.init) ?? ""
    case "x", "X", "o", "O": return systemFormat("%\(options)ll\(conversion == "O" ? "o" : conversion)", [whole])
    default:
      if options.isEmpty, let locale { return whole.formatted(.number.locale(locale)) }
      return systemFormat("%\(options)lld", locale: locale, [whole])
    }
  }
}

/// Foundation's own formatting, reached without `String(format:)`, which `MartletOverrides` replaces.
func systemFormat(_ format: String, locale: Locale? = nil, _ arguments: [any CVarArg]) -> String {
  withVaList(arguments) {
    ._unconditionallyBridgeFromObjectiveC(
      NSString(format: format, locale: locale?._bridgeToObjectiveC(), arguments: $0))
  }
}
