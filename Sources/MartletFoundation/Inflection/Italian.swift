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
    ^rinvio>rinvii ^addio>addii ^pendio>pendii ^avvio>avvii ^greco>greci ^porco>porci ^sindaco>sindaci ^monaco>monaci
    ^farmaco>farmaci ^fico>fichi ^antico>antichi carico>carichi ^valico>valichi dialogo>dialoghi catalogo>cataloghi
    prologo>prologhi epilogo>epiloghi monologo>monologhi analogo>analoghi ^asparago>asparagi
    """
  private static let unchanging: Words = """
    foto moto auto radio video euro cinema re bici metro stereo gorilla koala panda boa vaglia sosia file mouse
    cookie database software hardware computer home page frame byte smartphone iphone like account note-book
    """
  private static let feminineEndings: Words = """
    a zione sione gione xione nione stione tà tù trice udine igine aggine uggine ie si ite ide
    """
  private static let masculineEndings: Words = "gramma ema oma asma isma igma orama oide"
  private static let feminineNouns: Words = """
    mano foto moto auto radio eco dinamo notte chiave classe nave parte arte carne gente mente morte sorte corte fonte
    voce luce pace croce noce legge pelle neve fame sete fede torre rete base frase fase pace canzone madre moglie nube
    chiave valle volpe tigre lepre ape estate cenere polvere febbre lente fronte sede nave trave falce calce foce
    radice cornice vernice pendice appendice narice indole prole dote lode frode palude rupe siepe stirpe strage
    comune capitale cattedrale vocale spirale diagonale morale succursale filiale cambiale variabile automobile costante
    variante corrente sorgente patente stampante tangente consonante quiete parete salute vite lite merce falange
    laringe faringe sfinge dose specie opinione ribellione crema scema gomma chioma soma mail email chat app password
    gru bici metropoli sindrome catastrofe strofe igiene ascensione tosse fune scure cute botte messe peste veste
    """
  private static let masculineNouns: Words = """
    clima pianeta poeta profeta papa papà cinema dramma dilemma dogma aroma pigiama gorilla koala panda vaglia delta
    enzima karma trauma sofà monarca patriarca duca brindisi bastione limite satellite ospite tramite stipite
    """
  private static let eitherEndings: Words = """
    ista cida nauta iatra atleta pilota collega cantante cliente paziente insegnante partecipante nipote
    """
  /// Endings that mark a word in "e" as singular, rather than as the plural of one in "a".
  private static let singularEndings: Words = "ione ore ale ile ente ante one ice udine gine iere ame ume ese ie are"

  func knows(_ word: String) -> Bool {
    word.count > 2 && word.last.map("aeioàù".contains) == true
      && (Self.lexicon.has(singular(word)) || !English().knows(word))
  }

  func singular(_ word: String) -> String {
    guard !Self.unchanging.contains(word), !Self.feminineNouns.contains(word), !Self.masculineNouns.contains(word)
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
      return candidates.first { $0.hasSuffix("e") && Self.singularEndings.endOf($0) }
        ?? candidates.first { $0.hasSuffix("ggio") || $0.hasSuffix("o") && !$0.hasSuffix("io") } ?? word
    case "e":
      guard !Self.lexicon.has(word), let feminine = candidates.first(where: { $0.hasSuffix("a") }) else { return word }
      return Self.lexicon.has(feminine) || !Self.singularEndings.endOf(word) ? feminine : word
    default: return candidates.first { $0.hasSuffix("o") } ?? word
    }
  }

  func plural(_ word: String, gender: Gender?) -> String {
    guard !Self.unchanging.contains(word) else { return word }
    if word.hasSuffix("a"), gender != .feminine, self.gender(of: word) != .feminine {
      return word.dropLast() + (word.hasSuffix("ca") || word.hasSuffix("ga") ? "hi" : "i")
    }
    return Self.plurals.apply(to: word) ?? word
  }

  func gender(of noun: String) -> Gender? {
    if Self.feminineNouns.contains(noun) { return .feminine }
    if Self.masculineNouns.contains(noun) || Self.masculineEndings.endOf(noun) { return .masculine }
    if Self.eitherEndings.endOf(noun),
      !["lista", "vista", "pista", "rivista", "intervista", "conquista"].contains(noun)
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
