import MartletCore

/// The words that controls supply themselves. They follow the locale, and never come from an app's tables.
enum SystemWord: Int {
  case back, search, clear

  private static let translations: [String: [String]] = [
    "en": ["Back", "Search", "Clear"], "ar": ["رجوع", "بحث", "مسح"], "de": ["Zurück", "Suchen", "Leeren"],
    "es": ["Atrás", "Buscar", "Borrar"], "fr": ["Retour", "Rechercher", "Effacer"], "he": ["חזרה", "חיפוש", "ניקוי"],
    "hi": ["वापस", "खोजें", "साफ़ करें"], "it": ["Indietro", "Cerca", "Cancella"], "ja": ["戻る", "検索", "消去"],
    "ko": ["뒤로", "검색", "지우기"], "nl": ["Terug", "Zoek", "Wis"], "pl": ["Wstecz", "Szukaj", "Wyczyść"],
    "pt": ["Voltar", "Pesquisar", "Limpar"], "ru": ["Назад", "Поиск", "Очистить"], "sv": ["Tillbaka", "Sök", "Rensa"],
    "tr": ["Geri", "Ara", "Temizle"], "uk": ["Назад", "Пошук", "Очистити"], "zh": ["返回", "搜索", "清除"],
    "zh-Hant": ["返回", "搜尋", "清除"],
  ]

  var text: Text {
    Text(of: self, 0) { context in
      var language: String = String(context.locale.identifier.prefix(while: \.isLetter))
      if language == "zh", context.locale.language.maximalIdentifier.contains("Hant") { language = "zh-Hant" }
      return Text(verbatim: (Self.translations[language] ?? Self.translations["en", default: []])[rawValue])
    }
  }

  @MainActor func button(systemImage: String, action: @escaping @MainActor () -> Void) -> some View {
    Button(action: action) { Label(title: { text }, icon: { Image(systemName: systemImage) }) }
  }
}
