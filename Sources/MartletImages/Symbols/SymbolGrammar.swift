import Foundation
import MartletGraphics

/// Builds a symbol from the words of its name. Most names are a thing, and words that enclose it, badge it or strike it out.
struct SymbolGrammar {
  private typealias Words = ArraySlice<Substring>

  /// Where the mark goes in each shape that can hold one.
  private static let enclosures: [Substring: (x: Double, y: Double, radius: Double)] = [
    "circle": (8, 8, 4.7), "square": (8, 8, 4.7), "app": (8, 8, 4.7), "rectangle": (8, 8, 4.3), "diamond": (8, 8, 3.9),
    "octagon": (8, 8, 4.5), "hexagon": (8, 8, 4.3), "triangle": (8, 9.7, 3.7), "shield": (8, 7.6, 4),
    "seal": (8, 8, 4.2),
    "capsule": (8, 8, 3.6), "bubble": (8, 6.6, 3.7), "message": (8, 7.2, 3.9), "icloud": (8, 8.8, 3),
    "cloud": (8, 8.8, 3),
    "viewfinder": (8, 8, 4.7), "magnifyingglass": (6.5, 6.5, 3.5), "doc": (8, 10, 3.2), "clipboard": (8, 9.2, 3.7),
    "folder": (8, 9.7, 2.8), "heart": (8, 7.6, 3.3), "display": (8, 6.5, 3.3), "tv": (8, 6.5, 3.3), "iphone": (8, 8, 3),
    "ipad": (8, 8, 3.8), "laptopcomputer": (8, 7.5, 3.2), "desktopcomputer": (8, 6.5, 3.3), "house": (8, 9.6, 3),
    "bin": (8, 9.6, 3),
    "book": (8.4, 6.3, 3.2), "page": (8, 8, 3.8), "calendar": (8, 10, 3.2), "button": (8, 8, 3.6), "camera": (8, 9, 3),
    "circlepath": (8, 8, 3.4), "lock": (8, 11, 2.4), "applewatch": (8, 8, 2.8), "bag": (8, 9.8, 3),
  ]

  /// In a badge these sit on a disc. Other things stand alone.
  private static let marks: Set<Substring> = [
    "plus", "minus", "xmark", "checkmark", "questionmark", "exclamationmark", "ellipsis", "arrow", "dollarsign",
  ]

  private static let synonyms: [Substring: Substring] = [
    "document": "doc", "microphone": "mic", "trianglehead": "triangle", "multiply": "xmark", "forward": "right",
    "backward": "left",
    "leading": "left", "trailing": "right", "gearshape": "gear",
  ]

  /// Only a name made of words that real names use gets a near match, so that a mistake is still reported.
  private static let vocabulary: Set<Substring> = Set(
    (Array(SymbolNames.table.keys) + SymbolDrawings.table.keys).flatMap { $0.split(separator: ".") }
      + SymbolNames.qualifiers.split(whereSeparator: \.isWhitespace))

  private var isFilled: Bool

  static func symbol(named name: String) -> Symbol? {
    guard name.utf8.count < 120, case let all = name.split(separator: ".", omittingEmptySubsequences: false),
      !all.contains("")
    else { return nil }
    // As a first word, "forward" is a media control and no direction.
    let words: [Substring] = all.enumerated().filter { $1 != "fill" }.map {
      $0 == 0 && $1.hasSuffix("ward") ? $1 : synonyms[$1] ?? $1
    }
    guard words.count <= 16 else { return nil }
    return SymbolGrammar(isFilled: words.count < all.count).nearest(words[...])
  }

  private var filled: SymbolGrammar { SymbolGrammar(isFilled: true) }

  /// The thing that the longest known start of a name stands for.
  private func nearest(_ words: Words) -> Symbol? {
    if let exact = listed(words) ?? composed(words) { return exact }
    guard words.count > 1, let last = words.last, Self.vocabulary.contains(last) || Int(last) != nil else { return nil }
    return nearest(words.dropLast())
  }

  private func listed(_ words: Words) -> Symbol? {
    let name: Substring = words.joined(separator: ".")[...]
    guard
      var symbol = SymbolDrawings.table[name].map({ Symbol(drawing: $0, isFilled: isFilled) })
        ?? SymbolNames.table[name].flatMap(entry)
    else { return nil }
    if isFilled, words.first == "cloud", let last = words.last {
      return symbol.withWeather(color: SymbolNames.colors[last] ?? "systemCyan")
    }
    if let color = words.first.flatMap({ SymbolNames.colors[$0] }) { symbol = symbol.changed { $0.color = color } }
    return symbol
  }

  private func entry(_ entry: Substring) -> Symbol? {
    let name: Substring = entry.prefix { $0 != "^" && $0 != "~" }
    let base: Symbol? =
      name.hasPrefix("@")
      ? nearest(name.dropFirst().split(separator: ".")[...]) : Symbol(icon: String(name), isFilled: isFilled)
    guard name != entry else { return base }
    let turn: Angle = .degrees(Double(entry.drop { $0 != "^" }.dropFirst()) ?? 0)
    return base?.transformed(
      CGAffineTransform(rotationAngle: turn.radians).scaledBy(x: entry.contains("~") ? -1 : 1, y: 1).around(
        CGPoint(x: 8, y: 8)))
  }

  private func composed(_ words: Words) -> Symbol? {
    guard words.count > 1, let last = words.last else { return nil }
    // "Circlepath" comes with a description of its arrows.
    let rest: Words = last == "circlepath" ? words.dropLast().prefix { $0 != "arrow" } : words.dropLast()
    if let place = Self.enclosures[last], !["and", "on", "badge", "arrow"].contains(rest.last), let mark = mark(rest),
      let shape = listed([SymbolDrawings.table[last + ".empty"] == nil ? last : last + ".empty"])
    {
      let isSolid: Bool = isFilled && shape.parts.contains(where: \.isSolid)
      let color: String? =
        last == "triangle"
        ? "systemYellow" : rest.first.flatMap { SymbolNames.enclosureColors[$0] ?? SymbolNames.colors[$0] }
      return shape.enclosing(
        mark.fitted(at: CGPoint(x: place.x, y: place.y), radius: place.radius), isFilled: isSolid, color: color)
    }
    if last == "slash" { return nearest(rest)?.slashed }
    if let joint = words.dropFirst().lastIndex(where: { $0.hasSuffix("badge") }), let base = nearest(words[..<joint]) {
      return badge(words[(joint + 1)...], on: base, isTriangle: words[joint] != "badge")
    }
    if rest.first?.hasPrefix("go") == true, rest.count == 1, let turn = listed(rest), let mark = mark([last]) {
      return turn.enclosing(mark.fitted(at: CGPoint(x: 8, y: 9.8), radius: 3.9), isFilled: false, color: nil)
    }
    if Self.marks.contains(last), last != "arrow", let base = listed(rest) {
      return badge([last], on: base, isTriangle: false)
    }
    if last == "2" || last == "stack", let one = listed(rest) { return pair(one, one, frontScale: 0.82) }
    guard let joint = words.dropFirst().dropLast().firstIndex(where: { $0 == "and" || $0 == "on" || $0 == "with" }),
      let first = nearest(words[..<joint]), let second = nearest(words[(joint + 1)...])
    else { return nil }
    return words[joint] == "on" ? pair(second, first, frontScale: 0.82) : pair(first, second, frontScale: 0.62)
  }

  private func mark(_ words: Words) -> Symbol? {
    if words.count == 1, let only = words.first, only.count == 1 || (only.count == 2 && Int(only) != nil) {
      return Symbol(spelling: only)
    }
    return filled.listed(words + ["mark"]) ?? filled.nearest(words)
  }

  private func pair(_ back: Symbol, _ front: Symbol, frontScale: Double) -> Symbol {
    back.scaled(by: 0.82, to: CGPoint(x: 6.5, y: 6.4)).behind(
      front.scaled(by: frontScale, to: CGPoint(x: 17.6 - frontScale * 8.6, y: 15.8 - frontScale * 7.6)))
  }

  private func badge(_ words: Words, on base: Symbol, isTriangle: Bool) -> Symbol? {
    let box: Bounds = base.bounds
    guard let disc = filled.listed([isTriangle ? "triangle" : "circle"]) else { return nil }
    guard let first = words.first else {
      return base.behind(
        disc.scaled(by: 0.33, to: CGPoint(x: box.maxX - 2, y: box.minY + 2.6)).changed { $0.color = "systemRed" })
    }
    guard let mark = mark(words) else { return nil }
    let place: CGPoint = CGPoint(x: box.maxX - 1.2, y: box.maxY - 2.8)
    guard Self.marks.contains(first) else { return base.behind(mark.fitted(at: place, radius: 4)) }
    let inner: Symbol = mark.fitted(
      at: place.offset(by: CGPoint(x: 0, y: isTriangle ? 0.8 : 0)), radius: isTriangle ? 2 : 2.3)
    let color: String? = isTriangle ? "systemYellow" : SymbolNames.enclosureColors[first]
    return base.behind(
      disc.scaled(by: isTriangle ? 0.54 : 0.48, to: place).stamped(with: inner).changed { $0.color = color })
  }
}
