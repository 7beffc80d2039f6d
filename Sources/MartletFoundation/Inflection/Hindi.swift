/// Vowel signs are scalars within a character, so endings are matched by scalar.
struct Hindi: Grammar {
  private static let postpositions: Words = "में से को का के की पर ने तक"
  private static let enders: Words = "है हैं था थे थी थीं पहले बाद पीछे आगे नीचे"
  private static let verbs: Paradigms = "है/हैं था/थी/थे/थीं नया/नई/नए/नई गया/गई/गए/गईं हुआ/हुई/हुए/हुई"
  private static let feminineNouns: Words = """
    किताब फ़ाइल फाइल तस्वीर रात बात चीज़ चीज आँख आंख औरत दुकान सड़क मेज़ मेज पुस्तक बहन कार बस ट्रेन उड़ान जगह ख़बर खबर कलम
    दीवार शाम सुबह सीट कॉल मीटिंग सेटिंग रिपोर्ट फ़िल्म फिल्म तारीख तारीख़ कीमत क़ीमत आदत इमारत शिकायत ज़रूरत जरूरत आवाज़ आवाज
    लाइन टीम बोतल गाय झील पसंद खोज याद माँग मांग सरकार लहर नहर चाल छत जेब डाल तलवार दाल नज़र नजर फसल मशीन शर्त भाषा
    माता माला कक्षा यात्रा सूचना घटना योजना रचना समस्या परीक्षा कविता कथा दवा हवा शाखा सेवा सुविधा संख्या सीमा दिशा आशा
    इच्छा महिला पत्रिका भूमिका प्रतिक्रिया क्रिया प्रक्रिया संस्था सभा सेना रेखा कला समीक्षा सदस्यता छुट्टी चुनौती गलती पत्ती चिट्ठी रोटी बेटी चिड़िया गुड़िया वस्तु ऋतु बहू धातु
    """
  private static let masculineNouns: Words = """
    आदमी पानी हाथी पक्षी साथी भाई यात्री विद्यार्थी अधिकारी कर्मचारी खिलाड़ी मंत्री मोती माली पड़ोसी प्रतिभागी व्यक्ति कवि अतिथि पति
    """
  /// Masculine nouns in "ā" that do not change.
  private static let unchanging: Words = "पिता राजा नेता चाचा मामा दादा नाना देवता अभिनेता विजेता उपयोगकर्ता डेटा योद्धा"
  private static let femininePlurals: [(singular: String, plural: String, oblique: String)] = [
    ("िया", "ियाँ", "ियों"), ("ी", "ियाँ", "ियों"), ("ि", "ियाँ", "ियों"), ("ई", "इयाँ", "इयों"), ("ा", "ाएँ", "ाओं"),
    ("ु", "ुएँ", "ुओं"), ("ू", "ुएँ", "ुओं"), ("", "ें", "ों"),
  ]

  func canSpell(_ word: String) -> Bool { word.unicodeScalars.allSatisfy { (0x900...0x97F).contains($0.value) } }
  func knows(_ word: String) -> Bool { canSpell(word) }

  private func stem(_ word: String, without ending: String) -> String? {
    word.unicodeScalars.reversed().starts(with: ending.unicodeScalars.reversed())
      ? String(word.unicodeScalars.dropLast(ending.unicodeScalars.count)) : nil
  }

  private func gender(of noun: String) -> Gender? {
    if Self.masculineNouns.contains(noun) || Self.unchanging.contains(noun) { return .masculine }
    let endings: [String] = [
      "ी", "ई", "ि", "िया", "कता", "लता", "षता", "यता", "रता", "नता", "गता", "ञता", "णता", "ाहट", "ावट", "िका", "ियत", "क्षा", "शाला",
      "धारा", "ष्ठा", "विद्या",
    ]
    if Self.feminineNouns.contains(noun) || endings.contains(where: { stem(noun, without: $0) != nil }) {
      return .feminine
    }
    return stem(noun, without: "ा") == nil ? nil : .masculine
  }

  private func singular(_ word: String) -> String {
    let spelled: String = stem(word, without: "ां").map { $0 + "ाँ" } ?? stem(word, without: "एं").map { $0 + "एँ" } ?? word
    let candidates: [String] = Self.femininePlurals.compactMap { forms in
      stem(spelled, without: forms.plural).map { $0 + forms.singular }
    }
    // Words from Sanskrit end in a short "i".
    let short: String? = candidates.first { word in ["ति", "धि", "टि", "चि"].contains { stem(word, without: $0) != nil } }
    return candidates.first(where: Self.feminineNouns.contains) ?? short ?? candidates.first {
      stem($0, without: "िया") == nil
    }
      ?? stem(word, without: "े").map { $0 + "ा" } ?? word
  }

  func inflect(_ phrase: inout Phrase) {
    let range: Range<Int> = phrase.nounPhrase {
      Self.postpositions.contains($0) || Self.enders.contains($0)
    }
    guard let head = range.last, case let written = phrase.words[head].text, canSpell(written) else { return }
    let noun: String = singular(written)
    let gender: Gender? = noun != written && stem(written, without: "े") == nil ? .feminine : gender(of: noun)
    let isPlural: Bool = phrase.isPlural ?? (noun != written)
    let isOblique: Bool = Self.postpositions.contains(
      head + 1 < phrase.words.count ? phrase.words[head + 1].text : phrase.following)

    phrase.words[head].text = noun
    if gender == .feminine, isPlural,
      let (root, forms) = Self.femininePlurals.lazy.compactMap({ forms in
        stem(noun, without: forms.singular).map { ($0, forms) }
      }).first
    {
      phrase.words[head].text = root + (isOblique ? forms.oblique : forms.plural)
    } else if gender == .masculine, !Self.unchanging.contains(noun), let root = stem(noun, without: "ा"),
      isPlural || isOblique
    {
      phrase.words[head].text = root + (isPlural && isOblique ? "ों" : "े")
    }
    for index in phrase.words.indices where index != head {
      let word: String = phrase.words[index].text
      if let form = Self.verbs.form(of: word, gender: gender, isPlural: isPlural || (isOblique && index < head)) {
        phrase.words[index].text = form
      } else if range.contains(index), let root = stem(word, without: "ा") ?? stem(word, without: "े") {
        phrase.words[index].text = root + (gender == .feminine ? "ी" : isPlural || isOblique ? "े" : "ा")
      }
    }
  }
}
