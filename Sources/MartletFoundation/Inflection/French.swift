struct French: RomanceGrammar {
  private static let lexicon: Lexicon = Lexicon("hunspell/fr_FR.dic", package: "hunspell-fr-classical")

  static let determiners: Paradigms = """
    le/la/les/les/l' un/une/des/des ce/cette/ces/ces/cet mon/ma/mes/mes ton/ta/tes/tes son/sa/ses/ses notre/nos
    votre/vos leur/leurs quel/quelle/quels/quelles tout/toute/tous/toutes aucun/aucune/aucuns/aucunes
    """
  static let verbs: Paradigms = "est/sont a/ont était/étaient sera/seront reste/restent aime/aiment suit/suivent"
  static let leadingAdjectives: Paradigms = """
    nouveau/nouvelle/nouveaux/nouvelles/nouvel beau/belle/beaux/belles/bel vieux/vieille/vieux/vieilles/vieil
    petit/petite/petits/petites grand/grande/grands/grandes bon/bonne/bons/bonnes gros/grosse/gros/grosses autre/autres
    mauvais/mauvaise/mauvais/mauvaises jeune/jeunes joli/jolie/jolis/jolies premier/première/premiers/premières
    dernier/dernière/derniers/dernières prochain/prochaine/prochains/prochaines seul/seule/seuls/seules même/mêmes
    meilleur/meilleure/meilleurs/meilleures long/longue/longs/longues ancien/ancienne/anciens/anciennes
    """
  static let enders: Words = "de d' du à au aux en pour par sur sous dans avec sans et ou qui que qu' chez vers depuis"
  static let adverbs: Words = "très plus moins non pas bien déjà encore été trop n' ne"
  static let feminines: Endings = """
    >e e>e eux>euse if>ive euf>euve er>ère el>elle eil>eille en>enne on>onne et>ette plet>plète cret>crète
    quiet>quiète eau>elle teur>trice eur>euse érieur>érieure jeur>jeure neur>neure ^blanc>blanche ^franc>franche
    ^sec>sèche ^frais>fraîche ^doux>douce ^faux>fausse ^roux>rousse ^bas>basse ^gras>grasse ^épais>épaisse
    ^public>publique ^grec>grecque ^turc>turque ^gentil>gentille ^nul>nulle ^fou>folle ^mou>molle ^favori>favorite
    ^bref>brève aloux>alouse gu>guë
    """
  private static let plurals: Endings = """
    >s s>s x>x z>z au>aux eu>eux œu>œux al>aux ^œil>yeux ^ciel>cieux ^monsieur>messieurs ^madame>mesdames
    ^mademoiselle>mesdemoiselles bonhomme>bonshommes
    """
  private static let feminineEndings: Words =
    "tion sion xion ité té ée ie ette elle ance ence esse ure ade ude ise euse trice ière ine ite"
  /// Words whose "h" keeps the article whole.
  private static let aspirated: [String] = [
    "hach", "haie", "hall", "halt", "ham", "han", "haric", "harp", "has", "hau", "héros", "héris", "hib", "hiér", "hit",
    "hoc", "hol", "homa", "hont", "hors", "hot", "hou", "hub", "huit", "hut",
  ]

  private func nouns(_ word: String) -> [String] {
    let all: [String] =
      Self.lexicon.entries(word) + (word.contains("oe") ? Self.lexicon.entries(word.replacing("oe", with: "œ")) : [])
    return all.filter { ($0.contains("po:nom") || $0.contains("po:adj")) && !$0.contains("is:pl") }
  }

  func knows(_ word: String) -> Bool { masculine(singular(word)) != nil || !nouns(singular(word)).isEmpty }

  func isPlural(_ count: Double) -> Bool { abs(count) >= 2 }

  func singular(_ word: String) -> String {
    guard word.hasSuffix("s") || word.hasSuffix("x"), nouns(word).isEmpty else { return word }
    let candidates: [String] = Self.plurals.sources(of: word) + [word.dropLast(3) + "ail", String(word.dropLast())]
    return candidates.first { !nouns($0).isEmpty && plural($0, gender: nil) == word }
      ?? (word.hasSuffix("es") || word.hasSuffix("és") || !Self.lexicon.has(word) ? String(word.dropLast()) : word)
  }

  func plural(_ word: String, gender: Gender?) -> String {
    let entries: [String] = nouns(word)
    let regular: String = Self.plurals.apply(to: word) ?? word
    if word.contains("-"), let compound = plural(ofCompound: word, entries) { return compound }
    guard regular.first == word.first, regular.count <= word.count + 1, word != "ciel" else { return regular }
    // The dictionary's flags: S adds an "s", and X and W an "x".
    if entries.contains(where: { $0.hasPrefix("/X") || $0.hasPrefix("/W") }) {
      return word.hasSuffix("ail") ? word.dropLast(3) + "aux" : word.hasSuffix("ou") ? word + "x" : regular
    }
    if entries.contains(where: { $0.hasPrefix("/S") || $0.hasPrefix("/F") }), regular != word { return word + "s" }
    return !entries.isEmpty && entries.allSatisfy { $0.contains("is:inv") } ? word : regular
  }

  /// The dictionary lists a compound's plural apart, if it is not simply the last part that changes.
  private func plural(ofCompound word: String, _ entries: [String]) -> String? {
    guard entries.contains(where: { $0.contains("is:sg") }) else { return nil }
    let parts: [String] = word.split(separator: "-").map(String.init)
    let changed: [String] = parts.map { plural($0, gender: nil) }
    return [changed[...], changed.prefix(1) + parts.dropFirst(), parts.dropLast() + changed.suffix(1)].lazy
      .map { $0.joined(separator: "-") }.first(where: Self.lexicon.has)
  }

  func gender(of noun: String) -> Gender? {
    let entries: [String] = nouns(noun).filter { $0.contains("po:nom") }
    guard !entries.isEmpty else {
      if let base = masculine(noun), base != noun { return .feminine }
      return Self.feminineEndings.endOf(noun)
        ? .feminine : noun.hasSuffix("e") && !noun.hasSuffix("age") && !noun.hasSuffix("isme") ? nil : .masculine
    }
    let isFeminine: Bool = entries.contains { $0.contains("is:fem") || $0.contains("is:epi") }
    let isMasculine: Bool = entries.contains { !$0.contains("is:fem") }
    return isFeminine && isMasculine ? nil : isFeminine ? .feminine : .masculine
  }

  func masculine(_ singular: String) -> String? {
    // A participle is listed only as its verb.
    func isAdjective(_ word: String) -> Bool {
      nouns(word).contains { $0.contains("po:adj") || $0.hasPrefix("/F") } || word.hasSuffix("é")
        || (word.hasSuffix("i") && Self.lexicon.has(word + "r"))
        || (word.hasSuffix("t") && ["re", "dre"].contains { Self.lexicon.has(word.dropLast() + $0) })
        || (word.hasSuffix("u")
          && (word == "lu" || word == "vu" || word == "reçu" || Self.lexicon.has(word.dropLast() + "re")))
    }
    if nouns(singular).contains(where: { $0.contains("po:adj") && $0.contains("is:inv") && $0.contains("is:epi") }) {
      return nil
    }
    return ([singular] + Self.feminines.sources(of: singular).filter { feminine($0) == singular }).first(
      where: isAdjective)
  }

  func join(_ word: String, before next: String, isFeminine: Bool) -> String {
    let startsWithVowel: Bool =
      next.first.map("aàâeéèêiîoôœuh".contains) == true && !Self.aspirated.contains(where: next.hasPrefix)
    let beforeVowel: [String: String] = [
      "le": "l'", "la": "l'", "ce": "cet", "ma": "mon", "ta": "ton", "sa": "son", "nouveau": "nouvel", "beau": "bel",
    ]
    return startsWithVowel ? beforeVowel[word] ?? word : word
  }
}
