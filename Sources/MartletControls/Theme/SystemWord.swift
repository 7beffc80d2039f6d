import MartletCore

/// The words that controls supply themselves. They follow the locale, and never come from an app's tables.
enum SystemWord: Int {
  case back, search, clear, ok, cancel, increment, decrement, noResults, delete

  private static let translations: [String: [String]] = [
    "en": ["Back", "Search", "Clear", "OK", "Cancel", "Increment", "Decrement", "No Results", "Delete"],
    "ar": ["رجوع", "بحث", "مسح", "حسنًا", "إلغاء", "زيادة", "إنقاص", "لا توجد نتائج", "حذف"],
    "de": ["Zurück", "Suchen", "Leeren", "OK", "Abbrechen", "Erhöhen", "Verringern", "Keine Ergebnisse", "Löschen"],
    "es": ["Atrás", "Buscar", "Borrar", "Aceptar", "Cancelar", "Aumentar", "Reducir", "Sin resultados", "Eliminar"],
    "fr": ["Retour", "Rechercher", "Effacer", "OK", "Annuler", "Augmenter", "Diminuer", "Aucun résultat", "Supprimer"],
    "he": ["חזרה", "חיפוש", "ניקוי", "אישור", "ביטול", "הגדלה", "הקטנה", "אין תוצאות", "מחיקה"],
    "hi": ["वापस", "खोजें", "साफ़ करें", "ठीक है", "रद्द करें", "बढ़ाएँ", "घटाएँ", "कोई परिणाम नहीं", "हटाएँ"],
    "it": ["Indietro", "Cerca", "Cancella", "OK", "Annulla", "Aumenta", "Diminuisci", "Nessun risultato", "Elimina"],
    "ja": ["戻る", "検索", "消去", "OK", "キャンセル", "増やす", "減らす", "結果なし", "削除"],
    "ko": ["뒤로", "검색", "지우기", "확인", "취소", "증가", "감소", "결과 없음", "삭제"],
    "nl": ["Terug", "Zoek", "Wis", "OK", "Annuleer", "Verhoog", "Verlaag", "Geen resultaten", "Verwijder"],
    "pl": ["Wstecz", "Szukaj", "Wyczyść", "OK", "Anuluj", "Zwiększ", "Zmniejsz", "Brak wyników", "Usuń"],
    "pt": ["Voltar", "Pesquisar", "Limpar", "OK", "Cancelar", "Aumentar", "Diminuir", "Nenhum resultado", "Apagar"],
    "ru": ["Назад", "Поиск", "Очистить", "ОК", "Отменить", "Увеличить", "Уменьшить", "Нет результатов", "Удалить"],
    "sv": ["Tillbaka", "Sök", "Rensa", "OK", "Avbryt", "Öka", "Minska", "Inga träffar", "Radera"],
    "tr": ["Geri", "Ara", "Temizle", "Tamam", "Vazgeç", "Artır", "Azalt", "Sonuç yok", "Sil"],
    "uk": ["Назад", "Пошук", "Очистити", "OK", "Скасувати", "Збільшити", "Зменшити", "Немає результатів", "Видалити"],
    "zh": ["返回", "搜索", "清除", "好", "取消", "增加", "减少", "无结果", "删除"],
    "zh-Hant": ["返回", "搜尋", "清除", "好", "取消", "增加", "減少", "沒有結果", "刪除"],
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
