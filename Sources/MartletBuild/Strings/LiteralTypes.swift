import Foundation

/// What the compiler made of a module's string literals, read from its intermediate language. Unlike its syntax tree,
/// that does not double in size with each builder inside another.
struct LiteralTypes {
  /// Where a literal becomes a key, a resource or a localization value.
  private(set) var localized: Set<StringLiteral.Position> = []
  /// The specifier of each interpolated number.
  private(set) var specifiers: [StringLiteral.Position: String] = [:]

  static let names: [String] = ["LocalizedStringKey", "LocalizedStringResource", "String.LocalizationValue"]

  init(_ code: String, files: [URL]) {
    // Paths are printed with escapes.
    let paths: [String: String] = Dictionary(files.map { (Self.escaped($0.path), $0.path) }) { $1 }
    for bytes in code.utf8.split(separator: UInt8(ascii: "\n")) {
      guard case let line = String(decoding: bytes, as: UTF8.self), strstr(line, "Localiz") != nil,
        let mark = line.range(of: ", loc \"", options: .backwards),
        let place = line[mark.upperBound...].prefixMatch(of: /(.*?)":(\d+):(\d+)/),
        let path = paths[String(place.1)] ?? files.first(where: { $0.path == place.1 })?.path
      else { continue }
      let (instruction, position): (Substring, StringLiteral.Position) = (
        line[..<mark.lowerBound], .init(path: path, line: Int(place.2) ?? 0, column: Int(place.3) ?? 0)
      )
      if instruction.contains("= function_ref"),
        instruction.contains("13stringLiteral") || instruction.contains("19stringInterpolation"),
        Self.names.contains(where: instruction.hasSuffix)
      {
        localized.insert(position)
      } else if instruction.contains(": _MessageInterpolation>"),
        let types = instruction.firstMatch(of: /= apply %\d+<(.*?)>\(/)?.1
      {
        specifiers[position] = Self.specifier(for: types.split(separator: ", ").last ?? "", in: instruction)
      }
    }
  }

  private static func specifier(for type: Substring, in call: Substring) -> String? {
    if call.contains("> (Int, @inout") { return "%lld" }
    if call.contains(": BinaryFloatingPoint>") { return ["Float", "Float16"].contains(type) ? "%f" : "%lf" }
    guard call.contains(": BinaryInteger>") else { return nil }
    return (["8", "16", "32"].contains(type.drop { !$0.isNumber }) ? "%" : "%ll") + (type.hasPrefix("UInt") ? "u" : "d")
  }

  private static func escaped(_ path: String) -> String {
    String(path.debugDescription.dropFirst().dropLast()).replacing("\\'", with: "'")
  }
}
