import SwiftUI
import Testing

/// The English cases with 0, 1, 2 and 16 were recorded on Apple's systems, by the Peel and Hours apps.
@MainActor struct InflectionTests {
  nonisolated static let cases: [String] = """
    en|1 item|1 item
    en|2 item|2 items
    en|0 day|0 days
    en|16 day|16 days
    en|1 people|1 person
    en|3 children|3 children
    en|1 ACTIVITIES|1 ACTIVITY
    en|2 ACTIVITY|2 ACTIVITIES
    en|2 Knife|2 Knives
    en|2 sheep|2 sheep
    en|1 movies|1 movie
    en|1 bus|1 bus
    en|1 houses|1 house
    en|2 status|2 statuses
    en|2 PDF|2 PDFs
    en|2 new cup of tea|2 new cups of tea
    en|2 item selected|2 items selected
    en|2 file is missing|2 files are missing
    en|2 mother-in-law|2 mothers-in-law
    en|1.5 hour|1.5 hours
    en|a apple|an apple
    en|1,500 view|1,500 views
    en|3 person liked this|3 people liked this
    en|3 friend follows you|3 friends follow you
    en|1 people like this|1 person likes this
    en|3 new item this week|3 new items this week
    en|3 person going|3 people going
    en|3 selected|3 selected
    en|3 flowerbed|3 flowerbeds
    en|1 hours and 3 minute|1 hour and 3 minutes
    en|1 of 3 item|1 of 3 items
    es|3 pizza grande|3 pizzas grandes
    es|3 gran día|3 grandes días
    es|3 persona está aquí|3 personas están aquí
    es|3 persona comentó|3 personas comentó
    es|Queda 3 entrada|Quedan 3 entradas
    es|3 app instalado|3 apps instaladas
    pt|3 pessoa curtiu|3 pessoas curtiu
    pt|1 ônibus|1 ônibus
    fr|1\u{202F}000 jour|1\u{202F}000 jours
    fr|1,5 jours|1,5 jour
    fr|2 personne a répondu|2 personnes ont répondu
    fr|2 photo a été ajouté|2 photos ont été ajoutées
    fr|3 pièce jointe|3 pièces jointes
    it|1 persona ha votato|1 persona ha votato
    hi|1 महीना पहले|1 महीना पहले
    de|3 E-Mail|3 E-Mails
    de|3 Wort|3 Wörter
    ko|3이(가)|3이
    en|2 R2D2|2 R2D2
    en|2 日本|2 日本
    es|2 canción nuevo|2 canciones nuevas
    es|1 lápices rojos|1 lápiz rojo
    es|3 joven|3 jóvenes
    es|el ensalada pequeño|la ensalada pequeña
    es|la agua frío|el agua fría
    es|2 día de viaje|2 días de viaje
    es|2 archivo PDF|2 archivos PDF
    fr|0 billets vendus|0 billet vendu
    fr|2 cheval blanc|2 chevaux blancs
    fr|2 nouveau maison vert|2 nouvelles maisons vertes
    fr|2 photo sélectionné|2 photos sélectionnées
    fr|2 bijou|2 bijoux
    fr|2 prix|2 prix
    fr|1 travaux|1 travail
    fr|le activité|l’activité
    fr|l’maison|la maison
    fr|le haricot|le haricot
    it|2 amico italiano|2 amici italiani
    it|2 chiave rosso|2 chiavi rosse
    it|1 biglietti venduti|1 biglietto venduto
    it|2 ore|2 ore
    it|2 città|2 città
    it|2 uomo|2 uomini
    it|il studente|lo studente
    pt|2 pão fresco|2 pães frescos
    pt|2 viagem longo|2 viagens longas
    pt|1 papéis|1 papel
    pt|o mão|a mão
    de|2 neues Buch|2 neue Bücher
    de|1 Tage|1 Tag
    de|1 neue Nachrichten|1 neue Nachricht
    de|vor 3 Tag|vor 3 Tagen
    de|der rote Haus|das rote Haus
    de|2 Reisetasche|2 Reisetaschen
    de|2 Xqzzy|2 Xqzzy
    hi|2 नया किताब|2 नई किताबें
    hi|2 बड़ा कमरा|2 बड़े कमरे
    hi|1 लड़कियाँ|1 लड़की
    ko|3을|3을
    ru|2 item|2 items
    """.split(separator: "\n").map(String.init)

  @Test(arguments: cases) func phrasesAgree(line: String) {
    let parts = line.split(separator: "|").map(String.init)
    #expect(texts(in: parts[0]) { Text(LocalizedStringKey("^[\(parts[1])](inflect: true)" as String)) } == [parts[2]])
  }

  @Test func argumentsAreInflectedAndStylesKept() {
    let string = AttributedString(
      localized: "Add ^[\(2) **\("large") \("salad")**](inflect: true) now", locale: Locale(identifier: "en_US"))
    #expect(string.runs.map { String(string.characters[$0.range]) } == ["Add 2 ", "large salads", " now"])
    #expect(
      texts { Text("^[\(1234) ticket](inflect: true), `^[1 cats](inflect: true)`") } == [
        "1,234 tickets, ^[1 cats](inflect: true)"
      ])
    #expect(texts { Text("^[\(Text("\(22)").bold()) message](inflect: true)") } == ["22 messages"])
    #expect(String(localized: "^[\(2) item](inflect: true)") == "^[2 item](inflect: true)")
  }

  @Test func koreanParticlesFollowTheirNoun() {
    #expect(
      texts(in: "ko") { ForEach(["사과", "책"], id: \.self) { Text("^[\($0)을](inflect: true) 추가") } } == [
        "사과를 추가", "책을 추가",
      ])
  }

  @Test func theTablesLanguageDecides() throws {
    let tables = try Tables([
      "en.lproj/Localizable.strings": "", "ru.lproj/Localizable.strings": #""x %lld" = "^[%lld кот](inflect: true)";"#,
    ])
    #expect(texts(in: "fr") { tables.text("^[\(2) animal](inflect: true)") } == ["2 animals"])
    #expect(texts(in: "ru") { tables.text("x \(2)") } == ["2 кот"])
    #expect(texts(in: "es") { Text("^[\(2) person](inflect: true)") } == ["2 people"])
    #expect(
      texts(in: "es") { Text("^[amigo](inflect: { grammaticalGender: 'feminine', number: 'other' })") } == ["amigas"])
  }
}
