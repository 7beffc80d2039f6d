import MartletTesting
import SwiftUI
import Testing

/// The texts of some views, as shown in a locale.
@MainActor func texts(in locale: String = "en_US", @ViewBuilder _ content: () -> some View) -> [String] {
  ViewHost(VStack(content: content), locale: Locale(identifier: locale)).tree.children.compactMap(\.text)
}

/// A bundle of string tables.
final class Tables: Sendable {
  private let folder: Scratch
  let bundle: Bundle

  init(_ files: [String: String], encoding: String.Encoding = .utf8) throws {
    folder = try Scratch()
    for (name, text) in files { try folder.write(try #require(text.data(using: encoding)), to: name) }
    bundle = try #require(Bundle(url: folder.url))
  }

  /// A catalog, from each key's localizations as JSON.
  convenience init(catalog entries: [String: String]) throws {
    let strings = entries.map { #""\#($0)": {"extractionState": "stale", "localizations": {\#($1)}}"# }
    try self.init([
      "Localizable.xcstrings": #"{"sourceLanguage": "en", "strings": {\#(strings.joined(separator: ","))}}"#
    ])
  }

  func text(_ key: LocalizedStringKey, table: String? = nil) -> Text { Text(key, tableName: table, bundle: bundle) }
}

private func unit(_ value: String) -> String { #"{"stringUnit": {"state": "translated", "value": "\#(value)"}}"# }

private func variations(_ kind: String, _ forms: [String: String]) -> String {
  #""variations": {"\#(kind)": {\#(forms.map { #""\#($0)": \#(unit($1))"# }.joined(separator: ","))}}"#
}

@MainActor struct LocalizationTests {
  @Test func keysFormAsOnApplesSystems() {
    let keys: [LocalizedStringResource] = [
      "100%", "\(5)% of \("x")", "\(Int8(1)) \(UInt(1)) \(UInt16(1)) \(Int64(1))", "\(1.5) \(Float(1)) \(CGFloat(1))",
      "\(1.5, specifier: "%.1f")", "Release date: \(Date.now, format: .dateTime)", "50% \(1)",
    ]
    #expect(
      keys.map(\.key) == [
        "100%", "%lld%% of %@", "%d %llu %u %lld", "%lf %f %lf", "%.1f", "Release date: %@", "50%% %lld",
      ])
  }

  @Test func onlyLiteralsAreLookedUp() throws {
    let tables = try Tables([
      "fr.lproj/Localizable.strings": #""you" = "toi"; "Hi %@" = "Salut %@"; "left %d" = "reste %d";"#
    ])
    let variable = "you"
    #expect(
      texts(in: "fr_FR") {
        Text(variable)
        tables.text("Hi \("you")")
        tables.text("Hi \(tables.text("you"))")
        tables.text("left \(3)")
      } == ["you", "Salut you", "Salut toi", "left 3"])
  }

  @Test(arguments: [
    ("fr_CA", "courriel", "oui"), ("fr_BE", "e-mail", "oui"), ("es_MX", "correo 419", "sí"), ("zh_TW", "郵件", "yes"),
    ("zh_CN", "邮件", "yes"), ("pt_PT", "e-mail BR", "yes"), ("ja_JP", "Mail", "yes"),
  ])
  func regionsAndLanguagesFallBack(locale: String, mail: String, yes: String) throws {
    let tables = try Tables([
      "en.lproj/Localizable.strings": #"mail = "Mail";"#,
      "fr.lproj/Localizable.strings": #"mail = "e-mail"; yes = oui;"#,
      "fr-CA.lproj/Localizable.strings": "mail = courriel;",
      "es.lproj/Localizable.strings": #"mail = correo; yes = "sí";"#,
      "es-419.lproj/Localizable.strings": #"mail = "correo 419";"#,
      "zh-Hant.lproj/Localizable.strings": #"mail = "郵件";"#,
      "zh-hans.lproj/Localizable.strings": #"mail = "邮件";"#, "pt-BR.lproj/Localizable.strings": #"mail = "e-mail BR";"#,
    ])
    #expect(
      texts(in: locale) { ForEach(["mail", "yes"], id: \.self) { tables.text(LocalizedStringKey($0)) } } == [mail, yes])
  }

  @Test(arguments: [String.Encoding.utf8, .utf16, .utf16BigEndian])
  func stringsFilesAreReadAsPeopleSaveThem(encoding: String.Encoding) throws {
    let text = (encoding == .utf16 ? "" : "\u{FEFF}") + "/* note */\r\n\"Tea\" = \"Th\\U00e9 \\\"vert\\\"\";\r\n"
    let tables = try Tables(["fr.lproj/Hot Drinks.strings": text], encoding: encoding)
    #expect(texts(in: "fr") { tables.text("Tea", table: "Hot Drinks") } == ["Thé \"vert\""])
  }

  @Test func pluralsFollowTheTablesLanguage() throws {
    let russian = variations("plural", ["one": "%lld файл", "few": "%lld файла", "many": "%lld файлов", "other": "?"])
    let english = variations("plural", ["zero": "No files", "one": "%lld file", "other": "%lld files"])
    let tables = try Tables(catalog: ["%lld files": #""ru": {\#(russian)}, "en": {\#(english)}"#])
    func all(_ locale: String) -> [String] {
      texts(in: locale) { ForEach([0, 1, 3, 21], id: \.self) { tables.text("\($0) files") } }
    }
    #expect(all("ru_RU") == ["0 файлов", "1 файл", "3 файла", "21 файл"])
    #expect(all("uk_UA") == ["No files", "1 file", "3 files", "21 files"])
  }

  @Test func substitutionsPositionsAndDevices() throws {
    let cats =
      #""cats": {"argNum": 3, "formatSpecifier": "lld", \#(variations("plural", ["one": "un chat", "other": "%arg chats"]))}"#
    let dogs =
      #""dogs": {"argNum": 2, "formatSpecifier": "lld", \#(variations("plural", ["one": "un chien", "other": "%arg chiens"]))}"#
    let tables = try Tables(catalog: [
      "%@: %lld, %lld":
        #""fr": {"stringUnit": {"value": "%#@cats@ et %#@dogs@ chez **%1$@**"}, "substitutions": {\#(cats), \#(dogs)}}"#,
      "%@ has %lld": #""fr": {\#(variations("plural", ["one": "%@ en a un", "other": "%@ en a %lld"]))}"#,
      "Open": #""fr": {\#(variations("device", ["mac": "Cliquer", "other": "Toucher"]))}"#,
      "New": #""fr": {"stringUnit": {"state": "new", "value": ""}}"#,
    ])
    #expect(
      texts(in: "fr_FR") {
        tables.text("\("Léa"): \(1), \(1200)")
        tables.text("\("Léa") has \(4)")
        tables.text("Open")
        tables.text("New")
      } == ["1\u{202F}200 chats et un chien chez Léa", "Léa en a 4", "Toucher", "New"])
  }

  private static func dictionary(_ key: String, _ format: String, _ variables: [String: [String: String]]) -> String {
    func pairs(_ values: [String: String]) -> String {
      values.map { "<key>\($0)</key><string>\($1)</string>" }.joined()
    }
    let rules = variables.map { "<key>\($0)</key><dict>\(pairs($1))</dict>" }.joined()
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <plist version="1.0"><dict><key>\(key)</key><dict>\(pairs(["NSStringLocalizedFormatKey": format]))\(rules)</dict></dict></plist>
      """
  }

  @Test func stringsDictionariesWorkThroughNSLocalizedString() throws {
    let geese = ["one": "A goose in %#@fields@", "other": "%d geese in %#@fields@"]
    let tables = try Tables([
      "Geese.stringsdict": Self.dictionary(
        "geese", "%#@geese@", ["geese": geese, "fields": ["one": "a field", "other": "%d fields"]]),
      "Loop.stringsdict": Self.dictionary("%lld laps", "%#@a@", ["a": ["other": "%#@a@%#@a@"]]),
    ])
    let format = NSLocalizedString("geese", tableName: "Geese", bundle: tables.bundle, comment: "")
    #expect(String.localizedStringWithFormat(format, 1, 3) == "A goose in 3 fields")
    #expect(String(format: format, 2000, 1) == "2000 geese in a field")
    #expect(NSLocalizedString("none", bundle: tables.bundle, value: "Default", comment: "") == "Default")
    #expect(texts { tables.text("\(2) laps", table: "Loop") } == ["2 laps"])
    #expect(String(format: "%05.1f %@ %x", 2.5, "a", 255) == "002.5 a ff")
  }

  @Test(arguments: ["%@ billets", "%2$lld billets", "%lld et %lld", "%f billets", "%s billets", "%#@missing@"])
  func aTranslationThatDoesNotFitShowsTheSource(translation: String) throws {
    let tables = try Tables(["Localizable.strings": #""%lld tickets" = "\#(translation)"; "Hello" = "Bonjour %@";"#])
    #expect(texts { tables.text("\(3) tickets") + tables.text("Hello") } == ["3 ticketsHello"])
    #expect(String(format: NSLocalizedString("%lld tickets", bundle: tables.bundle, comment: ""), 3) == "3 tickets")
  }

  @Test func randomFormatsNeverCrash() throws {
    var random = SeededGenerator(state: 3)
    let bits = [
      "%", "%", "@", "#", "$", "1", "2", "9999", "l", "d", "f", "s", "n", ".", "*", "^[", "](", ")", "`", "é", " ",
      "inflect: true",
    ]
    let formats = (0..<300).map { _ in (0..<8).map { _ in bits.randomElement(using: &random)! }.joined() }
    let tables = try Tables([
      "Localizable.strings": formats.enumerated().map { #""\#($0) %lld %@" = "«\#($1)";"# }.joined()
    ])
    for index in formats.indices {
      var key = LocalizedStringKey.StringInterpolation(literalCapacity: 0, interpolationCount: 0)
      key.appendLiteral("\(index) ")
      key.appendInterpolation(7)
      key.appendLiteral(" ")
      key.appendInterpolation("x")
      let shown = texts { tables.text(LocalizedStringKey(stringInterpolation: key)) }[0]
      #expect(shown.hasPrefix("«") || shown == "\(index) 7 x")
    }
  }

  @Test func resourcesAndStringsAreLookedUp() throws {
    let tables = try Tables(catalog: ["greeting": #""fr": \#(unit("Bonjour **%@**")), "en": \#(unit("Hello **%@**"))"#])
    var resource = LocalizedStringResource(
      "greeting", defaultValue: "Hi \("Ana")", bundle: .atURL(tables.bundle.bundleURL))
    #expect(texts(in: "fr") { Button(resource) {} } == ["Bonjour Ana"])
    resource.locale = Locale(identifier: "fr_CH")
    #expect(String(localized: resource) == "Bonjour **Ana**")
    #expect(String(AttributedString(localized: resource).characters) == "Bonjour Ana")
    #expect(String(localized: "absent", defaultValue: "\(1234)", locale: Locale(identifier: "de_DE")) == "1.234")
  }

  @Test func theLocaleChangesLive() throws {
    let tables = try Tables(catalog: ["Hello": #""ar": \#(unit("مرحبا"))"#])
    let host = show(300, 100) {
      HStack {
        tables.text("Hello").named("greeting")
        Spacer()
      }
    }
    #expect(try host.frame("greeting").minX == 0)
    host.locale = Locale(identifier: "ar_EG")
    #expect(try host.element("greeting").text == "مرحبا" && host.frame("greeting").maxX == 300)
    host.locale = Locale(identifier: "en_GB")
    #expect(try host.element("greeting").text == "Hello" && host.frame("greeting").minX == 0)
  }
}
