import SwiftUI

struct LocalizationPage: View {
  @State private var language: String = "en_US"
  @State private var count: Int = 2
  private let release: Date = Date(timeIntervalSince1970: 1_738_238_400)

  var body: some View {
    Page {
      Specimen("The environment’s locale") {
        HStack {
          ForEach([("en_US", "English"), ("fr_FR", "Français"), ("ar_EG", "العربية")], id: \.0) { identifier, name in
            Button(name) { withAnimation(.snappy) { language = identifier } }.tint(
              language == identifier ? .accentColor : .gray)
          }
        }
        HStack {
          Button("Fewer", systemImage: "minus.circle") { count -= 1 }.disabled(count == 0)
          Text("\(count)").monospacedDigit().frame(minWidth: 24)
          Button("More", systemImage: "plus.circle") { count += 1 }
        }
        .labelStyle(.iconOnly)
      }
      .buttonStyle(.bordered)

      Group {
        Specimen("Translations and plurals") {
          Label("\(count) tickets sold", systemImage: "ticket")
          Label("Release date: \(release, format: .dateTime.day().month(.wide).year())", systemImage: "calendar")
          Label("**\("Noor")** booked \(count) nights", systemImage: "moon")
        }
        Specimen("Formats") {
          Row(".list") { Text(["action", "comedy", "drama"], format: .list(type: .and)) }
          Row(".measurement") {
            Text(Measurement(value: 18, unit: UnitLength.meters), format: .measurement(width: .wide))
          }
          Row(".currency") { Text(15.99, format: .currency(code: "USD")) }
          Row(".components") { Text(release..<release + 8_100, format: .components(style: .wide)) }
        }
      }
      .environment(\.locale, Locale(identifier: language))

      Specimen("Inflection") {
        ForEach(phrases, id: \.language) { language, phrase in Row(language) { Text(inflecting(phrase, in: language)) }
        }
        Row("upper case") { Text("^[\(count) ACTIVITY](inflect: true)") }
      }
    }
  }

  private let phrases: [(language: String, phrase: String)] = [
    ("en", "happy person"), ("es", "canción nuevo"), ("fr", "cheval blanc"), ("it", "chiave piccolo"),
    ("pt", "pão fresco"),
    ("de", "neues Buch"), ("hi", "नया किताब"),
  ]

  private func inflecting(_ phrase: String, in language: String) -> AttributedString {
    var string: AttributedString = AttributedString("\(count) \(phrase)")
    (string.inflect, string.languageIdentifier) = (.automatic, language)
    return string.inflected()
  }
}

#Preview("Localization") { LocalizationPage() }
