import Foundation

/// A `printf` format with Apple's additions, parsed. Users' formats never reach `printf` itself.
struct FormatString {
  enum Token {
    case literal(String)
    /// `position` counts from zero.
    case value(position: Int?, Specifier)
    case plural(position: Int?, name: String)
  }

  struct Specifier {
    /// Flags, width and precision.
    let options: String
    let conversion: Character

    var isInteger: Bool { "diuxXoDUOcC".contains(conversion) }
    var isReal: Bool { "fFeEgG".contains(conversion) }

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

  private(set) var tokens: [Token] = []

  /// A percent sign that starts no specifier is taken as itself, as translators often leave one.
  init(_ format: String) {
    let bytes: [UInt8] = Array(format.utf8)
    var literal: [UInt8] = []
    var index: Int = 0
    func endLiteral() {
      if !literal.isEmpty { tokens.append(.literal(String(decoding: literal, as: UTF8.self))) }
      literal = []
    }
    while index < bytes.count {
      var rest: ArraySlice<UInt8> = bytes[(index + 1)...]
      if bytes[index] == UInt8(ascii: "%"), let token = Self.readSpecifier(&rest) {
        endLiteral()
        tokens.append(token)
        index = rest.startIndex
      } else {
        literal.append(bytes[index])
        index += bytes[index] == UInt8(ascii: "%") && rest.first == bytes[index] ? 2 : 1
      }
    }
    endLiteral()
  }

  init(literal: String) { tokens = [.literal(literal)] }

  private static func readSpecifier(_ rest: inout ArraySlice<UInt8>) -> Token? {
    func take(_ allowed: String, atMost count: Int) -> String {
      let taken: ArraySlice<UInt8> = rest.prefix(count).prefix(while: allowed.utf8.contains)
      rest = rest.dropFirst(taken.count)
      return String(decoding: taken, as: UTF8.self)
    }
    let (digits, start): (String, ArraySlice<UInt8>) = ("0123456789", rest)
    var position: Int? = Int(take(digits, atMost: 4)).map { $0 - 1 }
    if position == nil || take("$", atMost: 1).isEmpty { (position, rest) = (nil, start) }

    if rest.starts(with: "#@".utf8), let end = rest.dropFirst(2).prefix(1000).firstIndex(of: UInt8(ascii: "@")) {
      defer { rest = rest[(end + 1)...] }
      return .plural(position: position, name: String(decoding: rest[(rest.startIndex + 2)..<end], as: UTF8.self))
    }
    var options: String = take("-+#0'", atMost: 5).replacing("'", with: "") + take(digits, atMost: 3)
    if !take(".", atMost: 1).isEmpty { options += "." + take(digits, atMost: 2) }
    _ = take("hlqLztj", atMost: 2)
    return take("@sSdiuxXoDUOcCfFeEgG", atMost: 1).first.map {
      .value(position: position, Specifier(options: options, conversion: $0))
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
