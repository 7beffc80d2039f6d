import MartletTesting
import MartletText
import SwiftUI
import Testing

/// Checks against the test files of the Unicode Character Database, from the package `unicode-data`, and against Pango.
@MainActor struct UnicodeConformanceTests {
  private func cases(in file: String) throws -> [Substring] {
    try Data(contentsOf: URL(fileURLWithPath: "/usr/share/unicode/" + file)).split(separator: 10).compactMap {
      $0.first == UInt8(ascii: "#") ? nil : String(decoding: $0.prefix { $0 != UInt8(ascii: "#") }, as: UTF8.self)[...]
    }
  }

  private func string(_ codes: some Sequence<Substring>) -> String? {
    let scalars = codes.compactMap { UInt32($0, radix: 16) }.map(Unicode.Scalar.init)
    return scalars.contains(nil) ? nil : String(String.UnicodeScalarView(scalars.compactMap { $0 }))
  }

  @Test func linesBreakWhereUnicodeSays() throws {
    var (checked, wrong) = (0, [Substring]())
    for line in try cases(in: "auxiliary/LineBreakTest.txt") {
      let parts = line.split(separator: "÷").map { string($0.split(whereSeparator: \.isWhitespace)) }.filter {
        $0 != ""
      }
      guard !parts.contains(nil) else { continue }
      let pieces = parts.compactMap { $0 }
      // A mark or a modifier is shaped with the character before it, and so never starts a line.
      guard
        !pieces.dropFirst().contains(where: {
          ["\u{308}", "\u{1F3FB}"].contains($0.unicodeScalars.first) || $0.unicodeScalars.first == "\u{200D}"
        })
      else { continue }
      let starts = (1..<pieces.count).map { pieces[..<$0].joined().utf16.count }
      checked += 1
      if ShapedText([TextSpan(pieces.joined(), font: .resolve(FontRequest(size: 17)))]).lineStarts != starts {
        wrong.append(line)
      }
    }
    // The file and ICU may follow different versions of Unicode, whose rules for hyphens, numbers and quotation marks
    // differ. Korean is kept whole on purpose.
    let revised = ["002D", "002C", "002E", "0022", "00AB", "1F3FF", "C5B4", "C601", "C544"]
    #expect(checked > 6000 && wrong.count < checked / 100)
    #expect(wrong.filter { !revised.contains(where: $0.contains) } == [])
  }

  @Test func mixedDirectionsAreOrderedAsUnicodeSays() throws {
    var (checked, wrong) = (0, [Substring]())
    for (index, line) in try cases(in: "BidiCharacterTest.txt").enumerated() where index < 300 || index % 97 == 0 {
      let fields = line.split(separator: ";")
      guard let text = string(fields[0].split(separator: " ")) else { continue }
      var attributed = AttributedString(text)
      attributed.writingDirection = ["0": .leftToRight, "1": .rightToLeft][fields[1]]
      // Only what has ink has a place that can be seen.
      let scalars = Array(text.unicodeScalars)
      let offsets = scalars.indices.map { scalars[..<$0].reduce(0) { $0 + $1.utf16.count } }
      let visible = fields[4].split(separator: " ").compactMap { Int($0) }.filter {
        !scalars[$0].properties.isDefaultIgnorableCodePoint && !scalars[$0].properties.isWhitespace
          && !scalars[$0].properties.isGraphemeExtend
      }.map { offsets[$0] }
      // Foundation's ICU departs from the file within directional overrides, and past 63 nested brackets.
      guard !visible.isEmpty, scalars.count < 126, !fields[0].contains(/202[DE]/) else { continue }
      let indices = try layout(Text(attributed)).joined().flatMap(\.characterIndices)
      guard let first = indices.min() else { continue }
      let order = indices.map(first.distance).filter(visible.contains).reduce(into: [Int]()) {
        if $0.last != $1 { $0.append($1) }
      }
      checked += 1
      if order != visible { wrong.append(line) }
    }

    #expect(checked > 1000 && wrong == [])
  }

  /// Pango rounds each glyph to a pixel, so the size is large.
  @Test(arguments: [
    ("Inter", "Waltz, AVATAR Type. “Toffee” yes; T. V. f j (r) Y, 1/2 — P. A"), ("JetBrains Mono", "let x = a + b"),
    ("Noto Serif", "Office fjord To AV. Ελληνικά Кириллица"),
    ("Noto Sans Arabic", "يغادر القطار الليلي مساءً، لا إلى الله ر و ز"),
    ("Noto Sans Hebrew", "רַכֶּבֶת הלילה יוצאת"), ("Noto Sans Devanagari", "क्षेत्र में पहुँचती श्री"),
    ("Noto Sans Thai", "น้ำที่ออกเดินทาง"),
    ("Noto Sans CJK SC", "夜班火车，「北極圏」に 야간 열차"),
  ])
  func widthsMatchPango(family: String, text: String) throws {
    let folder = try Scratch()
    let pango = try Process.run(
      URL(fileURLWithPath: "/usr/bin/env"),
      arguments: [
        "LC_ALL=C.UTF-8", "pango-view", "-q", "--pixels", "--margin=0", "--hinting=none", "--subpixel-positions",
        "--font=\(family) 500", "--text=\(text)", "-o", folder.path("a.svg"),
      ])
    pango.waitUntilExit()
    let svg = try String(contentsOfFile: folder.path("a.svg"), encoding: .utf8)
    let expected = try #require(svg.firstMatch(of: /viewBox="0 0 (\d+)/).flatMap { Double($0.1) })
    let width = try layout(Text(text).font(.custom(family, fixedSize: 500)).fixedSize())[0].typographicBounds.width
    #expect(isClose(width, expected, within: 1.5))
  }

  @Test func thaiBreaksBetweenWordsAndSoftHyphensShow() throws {
    func counts(_ string: String, _ width: CGFloat) throws -> [Int] {
      try layout(width: width, Text(string)).map { $0.joined().count }
    }
    #expect(try counts("สวัสดีชาวโลกภาษาไทย", 55).first == 6)
    let (broken, whole) = (try layout(width: 70, Text("Wander\u{AD}lust")), try layout(Text("Wander\u{AD}lust")))
    #expect(broken.map { $0.joined().count } == [7, 4])
    #expect(
      isClose(broken[0].typographicBounds.width, try layout(Text("Wander-"))[0].typographicBounds.width, within: 1))
    #expect(isClose(whole[0].typographicBounds.width, try layout(Text("Wanderlust"))[0].typographicBounds.width))
  }
}
