import Foundation
import Testing

extension EndToEnd {
  struct LocalizationTests {
    let program = """
      import Foundation
      final class Token {}
      @main enum Main {
        static func main() {
          let date = Date(timeIntervalSince1970: 1_738_238_400)
          print(
            Locale.current.identifier, Calendar.current.firstWeekday, 1234.5.formatted(), date.formatted(.dateTime.month(.wide)),
            String(localized: "Hello", bundle: .module), NSLocalizedString("Bye", tableName: "More", comment: ""),
            Bundle(for: Token.self).localizedString(forKey: "Hello", value: nil, table: nil))
          precondition(Bundle.main.localizations == ["en", "fr"] && Bundle.main.developmentLocalization == "en")
        }
      }
      """

    @Test func theEnvironmentVariablesDecide() throws {
      let folder = try Scratch([
        "App.swift": program, "A/fr.lproj/Localizable.strings": "Hello = Bonjour;",
        "B/fr.lproj/More.strings": "Bye = Salut;",
      ])
      let cases: [([String: String], String)] = [
        (["LANG": "fr_FR.UTF-8"], "fr_FR 2 1\u{202F}234,5 janvier Bonjour Salut Bonjour"),
        (["LANG": "C.UTF-8"], "en_US 1 1,234.5 January Hello Bye Hello"),
        (["LANG": "de_DE.UTF-8", "LANGUAGE": "de:fr"], "de_DE 2 1.234,5 Januar Bonjour Salut Bonjour"),
        (["LANG": "en_US.UTF-8", "LC_NUMERIC": "de_DE.UTF-8"], "en_DE 2 1.234,5 January Hello Bye Hello"),
        (
          ["LANG": "en_US.UTF-8", "LC_TIME": "en_DK.UTF-8"], "en_US@fw=mon;hours=h23 2 1,234.5 January Hello Bye Hello"
        ),
        (["LANG": "de_DE.UTF-8", "LC_ALL": "fr_CA"], "fr_CA 1 1\u{A0}234,5 janvier Bonjour Salut Bonjour"),
      ]
      let unset = [
        "LC_ALL": "", "LANGUAGE": "", "LC_MESSAGES": "", "LC_TIME": "", "LC_NUMERIC": "", "LC_MEASUREMENT": "",
        "LC_MONETARY": "",
      ]
      for (variables, expected) in cases {
        let result = try run([martlet, "run", folder.path()], environment: unset.merging(variables) { $1 })
        #expect(result.output == expected + "\n", "\(result.errors)")
      }
    }

    @Test(arguments: [
      ("Localizable.xcstrings", "{\n\"sourceLanguage\": \"en\",\n\"strings\" {}}", "Localizable.xcstrings:3: "),
      (
        "Localizable.xcstrings",
        #"{"sourceLanguage": "en", "strings": {"Hi": {"localizations": {"fr": {"stringUnit": {}}}}}}"#,
        #""Hi" > "localizations" > "fr" > "stringUnit": "value" is missing"#
      ),
      ("fr.lproj/Localizable.strings", "a = b;\nc = d\ne = f;", "fr.lproj/Localizable.strings:3: "),
      (
        "Localizable.stringsdict", "<?xml version=\"1.0\"?>\n<plist><dict>\n<key>a</key><strng>",
        "Localizable.stringsdict:3: "
      ),
    ])
    func aBrokenCatalogFailsTheBuild(name: String, text: String, place: String) throws {
      let folder = try Scratch(["App.swift": program, name: text])
      let result = try run([martlet, "run", folder.path()])
      #expect(result.status == 1 && result.errors.contains(place), "\(result.errors)")
    }

    @Test func aMisfitIsReportedOnceAndTheAppsFontsAreFound() throws {
      let source = """
        import SwiftUI
        #Preview {
          ForEach(1..<3) { Text("\\($0) left") }
          Text(Date(timeIntervalSince1970: 90), style: .timer).font(.custom("Quickfont", size: 17))
        }
        """
      let folder = try Scratch(["App.swift": source, "fr.lproj/Localizable.strings": #""%lld left" = "%@ restants";"#])
      // A system font under a name that no system has.
      let font = try Data(contentsOf: URL(fileURLWithPath: try run(["fc-match", "-f", "%{file}", "Quicksand"]).output))
      let renamed = [String.Encoding.utf8, .utf16BigEndian].reduce(font) {
        $0.replacing("Quicksand".data(using: $1)!, with: "Quickfont".data(using: $1)!)
      }
      try renamed.write(to: URL(fileURLWithPath: folder.path("Own Font.ttf")))
      let result = try run([
        martlet, "render", folder.path(), "--locale", "fr", "--now", "1970-01-01T00:00:00Z", "--step", "wait 5", "-o",
        folder.path("tree.json"),
      ])
      #expect(
        result.errors == "martlet: the fr translation of \"%lld left\" has specifiers that do not fit its arguments\n")
      let tree = try JSONDecoder().decode(
        Element.self, from: Data(contentsOf: URL(fileURLWithPath: folder.path("tree.json"))))
      #expect(tree.texts == ["1 left", "2 left", "1:25"])
    }

    @Test func wishlistSpeaksFrenchAndArabic() throws {
      #expect(try render(wishlist, ["--locale", "fr"], steps: ["tap Objectifs"]).texts.contains("Encore 3 activités"))
      let arabic = try render(wishlist, ["--locale", "ar"], steps: ["tap أزهار الكرز"])
      #expect(try #require(arabic.descendants.first { $0.text == "رجوع" }).frame[0] > 300)
    }

    @Test(arguments: ["Rich Text", "Fonts", "Fitting", "Scripts", "Localization", "Live Dates", "Text Effects"])
    func everyGalleryPageDrawsWithNoComplaint(name: String) throws {
      #expect(
        try render(repository.appendingPathComponent("Examples/Gallery").path, ["--preview", name]).texts.count > 3)
    }
  }
}
