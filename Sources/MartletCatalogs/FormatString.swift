/// A `printf` format with Apple's additions, parsed. Users' formats never reach `printf` itself.
package struct FormatString {
  package enum Token {
    case literal(String)
    /// `position` counts from zero.
    case value(position: Int?, Specifier)
    case plural(position: Int?, name: String)
  }

  package struct Specifier {
    /// Flags, width and precision.
    package let options: String
    package let conversion: Character

    package var isInteger: Bool { "diuxXoDUOcC".contains(conversion) }
    package var isReal: Bool { "fFeEgG".contains(conversion) }
  }

  package private(set) var tokens: [Token] = []

  /// A percent sign that starts no specifier is taken as itself, as translators often leave one.
  package init(_ format: String) {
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

  /// The first specifier that does not suit the key's argument in its place.
  package func misfit(forKey key: FormatString) -> Specifier? {
    let given: [Int: Specifier] = Dictionary(key.values) { first, _ in first }
    return values.first { place, own in
      !given.isEmpty && given[place].map { $0.isInteger == own.isInteger && $0.isReal == own.isReal } != true
    }?.1
  }

  private var values: [(Int, Specifier)] {
    var next: Int = 0
    func place(_ position: Int?) -> Int {
      if position == nil { next += 1 }
      return position ?? next - 1
    }
    return tokens.compactMap { token in
      if case .plural(let position, _) = token { _ = place(position) }
      guard case .value(let position, let specifier) = token else { return nil }
      return (place(position), specifier)
    }
  }

  package init(literal: String) { tokens = [.literal(literal)] }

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
