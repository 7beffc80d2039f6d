struct Italian: RomanceGrammar {
  /// It leaves out nouns that are spelled like a form of a verb, and has no genders.
  private static let lexicon: Lexicon = Lexicon("hunspell/it_IT.dic", package: "hunspell-it")

  static let determiners: Paradigms = """
    il/la/i/le/lo/gli/l' un/una/dei/delle/uno/un'/degli questo/questa/questi/queste mio/mia/miei/mie tuo/tua/tuoi/tue
    suo/sua/suoi/sue nostro/nostra/nostri/nostre vostro/vostra/vostri/vostre tutto/tutta/tutti/tutte
    """
  static let verbs: Paradigms = "è/sono era/erano ha/hanno sarà/saranno"
  static let leadingAdjectives: Paradigms = """
    nuovo/nuova/nuovi/nuove altro/altra/altri/altre ultimo/ultima/ultimi/ultime primo/prima/primi/prime grande/grandi
    prossimo/prossima/prossimi/prossime stesso/stessa/stessi/stesse piccolo/piccola/piccoli/piccole migliore/migliori
    vecchio/vecchia/vecchi/vecchie buono/buona/buoni/buone/buon unico/unica/unici/uniche
    """
  static let enders: Words = """
    di d' del della dell' da dal dalla a al alla all' in nel nella per con senza su sul sulla tra fra e o che
    """
  static let adverbs: Words = "molto più meno non già fa dopo oggi ieri blu rosa viola gratis"
  static let feminines: Endings = "o>a tore>trice"
  private static let plurals: Endings = """
    o>i e>i a>e io>i ca>che ga>ghe co>chi go>ghi ico>ici logo>logi fago>fagi iaco>iaci ie>ie ccia>cce ggia>gge ncia>nce
    ngia>nge scia>sce rcia>rce lgia>lgie ^uomo>uomini ntiluomo>ntiluomini ^uovo>uova ^dito>dita ^braccio>braccia ^paio>paia
    ^miglio>miglia ^centinaio>centinaia ^migliaio>migliaia ^labbro>labbra ^lenzuolo>lenzuola ^ginocchio>ginocchia
    ^ala>ali ^arma>armi ^dio>dei ^bue>buoi ^tempio>templi ^moglie>mogli ^superficie>superfici ^zio>zii ^invio>invii
    ^rinvio>rinvii ^addio>addii ^pendio>pendii ^avvio>avvii ^brusio>brusii ^mormorio>mormorii ^ronzio>ronzii ^leggio>leggii ^oblio>oblii ^scia>scie
    ^strascico>strascichi ^mille>mila ^osso>ossa ^ciglio>ciglia ^greco>greci ^porco>porci ^sindaco>sindaci ^monaco>monaci
    ^farmaco>farmaci cesindaco>cesindaci ^stomaco>stomaci ^fico>fichi ^antico>antichi carico>carichi ^valico>valichi decalogo>decaloghi ombelico>ombelichi parroco>parroci nobiluomo>nobiluomini dialogo>dialoghi catalogo>cataloghi
    prologo>prologhi epilogo>epiloghi monologo>monologhi analogo>analoghi ^asparago>asparagi
    """
  private static let unchanging: Words = """
    foto moto auto radio video euro cinema re bici metro stereo gorilla koala panda boa vaglia sosia file mouse
    cookie database software hardware computer home page frame byte smartphone iphone like game manga extra mega giga micro turbo ufo delta colera guru karaoke ko porno crescendo fuorigioco
    impasse cherosene eco dinamo libido biro euro meteo retro logo demo promo pro contro veto placebo kimono lama puma cobra
    alpaca paria mamba samba rumba nulla alfa beta gamma omega zeta effe elle emme enne erre esse acca cabrio
    frigo console suite routine chance brioche garage collage bricolage mascotte roulotte omelette toilette
    """
  private static let headedThings: Words = """
    stazione lista famiglia gruppo reparto squadra classe fila treno banda tavola ufficio area sezione servizio turno
    corrente cantiere scuola sala linea mafia branco cordata
    """
  private static let feminineEndings: Words = """
    a zione sione gione xione nione stione tà tù trice udine igine aggine iggine uggine ie si ite ide
    """
  private static let masculineEndings: Words =
    "gramma framma ema oma asma isma igma agma orama derma oide iarca garca narca duca papa"
  private static let feminineNouns: Words = """
    mano foto moto auto radio eco dinamo notte chiave classe nave parte arte carne gente mente morte sorte corte fonte
    voce luce pace croce noce legge pelle neve fame sete fede torre rete base frase fase pace canzone madre moglie nube
    chiave valle volpe tigre lepre ape estate cenere polvere febbre lente fronte sede nave trave falce calce foce
    radice cornice vernice pendice appendice narice indole prole dote lode frode palude rupe siepe stirpe strage
    comune capitale cattedrale vocale spirale diagonale morale succursale filiale cambiale variabile automobile costante
    variante corrente sorgente patente stampante tangente consonante quiete parete salute vite lite merce falange
    laringe faringe sfinge dose specie opinione ribellione crema scema gomma chioma soma mail email chat app password
    barca marca sagoma serie percentuale centrale vergine gru bici metropoli sindrome catastrofe strofe igiene ascensione tosse fune scure cute botte messe peste veste
    """
  private static let masculineNouns: Words = """
    clima pianeta poeta profeta papa papà cinema dramma dilemma dogma aroma pigiama gorilla koala panda vaglia delta
    mese paese pane cane sale sole mare nome cuore fiume ponte monte dente piede pesce latte fine confine ordine bene rene
    primate pene bue latte despota scriba anacoreta iconoclasta glutine principe presepe allarme interesse interprete conte volume costume esame clone drone cavaliere enzima karma trauma sofà monarca patriarca duca brindisi bastione limite satellite ospite tramite stipite
    """
  private static let eitherEndings: Words = """
    ista cida nauta iatra atleta pilota collega cantante cliente paziente insegnante partecipante nipote
    """
  /// Endings that mark a word in "e" as singular, rather than as the plural of one in "a".
  private static let singularEndings: Words =
    "ione ore ale ile ente ante one ice udine gine mine ndine iere ame ume ese ense are onte stre ide"

  /// Plurals that have such an ending all the same.
  private static let femininePlurals: Words = """
    persone zone corone icone poltrone ore dimore pagine spese imprese chiese sorprese attese difese discese scale cicale
    file pile piante gare zanzare bandiere carriere frontiere barriere tastiere miniere crociere fiere finestre palestre
    minestre mostre giostre piume lame trame dame mense dispense ricompense impronte
    """

  func knows(_ word: String) -> Bool {
    word.count > 2 && word.last.map("aeioàù".contains) == true
      && (Self.lexicon.has(singular(word)) || !English().knows(word))
  }

  private func isOfVerb(_ noun: String) -> Bool { Self.lexicon.has(noun.dropLast() + "are") }

  /// As in "portafoglio": a verb or a preposition, and then a noun.
  private func isCompound(_ word: String) -> Bool {
    ["porta", "guarda", "dopo", "fuori", "salva", "caccia", "lava", "apri", "copri", "sciogli"].contains {
      word.hasPrefix($0) && word.count >= $0.count + 4
    } && !["o", "i", "tore", "trice", "zione", "iere", "gna", "ile", "ia"].contains(where: word.hasSuffix)
  }

  /// In a word for the head of something, it is "capo" that changes.
  private func headed(_ word: String, from old: String, to new: String) -> String? {
    word.hasPrefix(old) && Self.headedThings.contains(String(word.dropFirst(4))) ? new + word.dropFirst(4) : nil
  }

  /// Compounds and foreign words keep their form.
  private func isUnchanging(_ word: String) -> Bool {
    let looksForeign: Bool =
      word.contains { "jkwxy".contains($0) }
      || ["que", "age", "tte", "ee", "oo", "nce", "cle"].contains(where: word.hasSuffix)
    return Self.unchanging.contains(word) || isCompound(word) || (looksForeign && English().knows(word))
  }

  func singular(_ word: String) -> String {
    if let headed = headed(word, from: "capi", to: "capo") { return headed }
    guard !isUnchanging(word), !Self.feminineNouns.contains(word), !Self.masculineNouns.contains(word)
    else { return word }
    let candidates: [String] = (Self.plurals.sources(of: word) + [word.dropLast() + "a"]).filter {
      $0 != word && plural($0, gender: gender(of: $0)) == word
    }
    switch word.last {
    case "i":
      if let known = candidates.first(where: { Self.lexicon.has($0) || Self.feminineNouns.contains($0) }) {
        return known
      }
      if word.hasSuffix("si") && Self.lexicon.has(word) { return word }
      if let fromVerb = candidates.first(where: { $0.hasSuffix("o") && isOfVerb($0) }) { return fromVerb }
      if word.hasSuffix("menti") || word.hasSuffix("ari") {
        return word.dropLast() + (word.hasSuffix("ari") ? "io" : "o")
      }
      return candidates.first { $0.hasSuffix("e") && Self.singularEndings.endOf($0) }
        ?? candidates.first { $0.hasSuffix("ggio") || $0.hasSuffix("o") && !$0.hasSuffix("io") } ?? word
    case "e":
      // A stem with flags is a singular, and one without is a form that the dictionary could not derive.
      guard let feminine = candidates.first(where: { $0.hasSuffix("a") }) else { return word }
      if Self.femininePlurals.contains(word) { return feminine }
      let hasOwnPlural: Bool =
        Self.lexicon.has(word) && Self.lexicon.has(word.dropLast() + "i") && !Self.lexicon.has(feminine)
      return hasOwnPlural || Self.singularEndings.endOf(word) || Self.lexicon.entries(word).contains { !$0.isEmpty }
        ? word : feminine
    default: return candidates.first { $0.hasSuffix("o") } ?? word
    }
  }

  func plural(_ word: String, gender: Gender?) -> String {
    guard !isUnchanging(word) else { return word }
    if let headed = headed(word, from: "capo", to: "capi") { return headed }
    if word.hasSuffix("a"), gender != .feminine, self.gender(of: word) != .feminine {
      return word.dropLast() + (word.hasSuffix("ca") || word.hasSuffix("ga") ? "hi" : "i")
    }
    return Self.plurals.apply(to: word) ?? word
  }

  func gender(of noun: String) -> Gender? {
    if Self.feminineNouns.contains(noun) || noun.hasSuffix("croma") { return .feminine }
    if Self.masculineNouns.contains(noun) || Self.masculineEndings.endOf(noun) || isCompound(noun) { return .masculine }
    // The dictionary's flag Q turns "a" into "e", and R turns it into "i".
    if noun.hasSuffix("a"), case let flags = Self.lexicon.entries(noun).joined(),
      flags.contains("Q") != flags.contains("R"), !Self.eitherEndings.endOf(noun) || flags.contains("Q")
    {
      return flags.contains("Q") ? .feminine : .masculine
    }
    if Self.eitherEndings.endOf(noun),
      !["lista", "pista"].contains(noun), !["vvista", "rivista", "ervista", "quista"].contains(where: noun.hasSuffix),
      noun != "vista"
    {
      return nil
    }
    return Self.feminineEndings.endOf(noun) ? .feminine : .masculine
  }

  func masculine(_ singular: String) -> String? {
    singular.hasSuffix("ista") ? singular : Self.feminines.sources(of: singular).first ?? singular
  }

  func join(_ word: String, before next: String, isFeminine: Bool) -> String {
    let second: Character = next.dropFirst().first ?? " "
    let isImpure: Bool =
      ["z", "x", "y", "gn", "ps", "pn"].contains(where: next.hasPrefix)
      || (next.hasPrefix("s") && !"aeiouàèéìòù".contains(second))
    let startsWithVowel: Bool = next.first.map("aeiouàèéh".contains) == true
    if startsWithVowel {
      return ["il": "l'", "la": "l'", "i": "gli", "una": "un'", "dei": "degli", "buono": "buon"][word] ?? word
    }
    return (isImpure ? ["il": "lo", "i": "gli", "un": "uno", "dei": "degli"] : ["buono": "buon"])[word] ?? word
  }
}
