struct Portuguese: RomanceGrammar {
  private static let lexicon: Lexicon = Lexicon("hunspell/pt_PT.dic", package: "hunspell-pt-pt")

  static let determiners: Paradigms = """
    o/a/os/as um/uma/uns/umas este/esta/estes/estas esse/essa/esses/essas aquele/aquela/aqueles/aquelas
    meu/minha/meus/minhas teu/tua/teus/tuas seu/sua/seus/suas nosso/nossa/nossos/nossas todo/toda/todos/todas
    """
  static let verbs: Paradigms = "é/são está/estão foi/foram será/serão tem/têm"
  static let leadingAdjectives: Paradigms = """
    novo/nova/novos/novas outro/outra/outros/outras bom/boa/bons/boas mau/má/maus/más último/última/últimos/últimas
    primeiro/primeira/primeiros/primeiras próximo/próxima/próximos/próximas mesmo/mesma/mesmos/mesmas grande/grandes
    pequeno/pequena/pequenos/pequenas melhor/melhores único/única/únicos/únicas velho/velha/velhos/velhas
    """
  static let enders: Words = "de do da dos das em no na nos nas para por pelo pela com sem sobre e ou que a ao à até"
  static let adverbs: Words = "muito mais menos não já atrás antes depois hoje ontem grátis sido aqui ali perto"
  /// The endings of adjectives that the dictionary lists only as their verbs.
  private static let derivedEndings: Words = "ado ido ído ante ente vel ista"
  static let feminines: Endings = "o>a ão>ã dor>dora tor>tora ês>esa eu>eia ^espanhol>espanhola ^cru>crua ^nu>nua"
  private static let plurals: Endings = """
    >s r>res z>zes s>s x>x m>ns ão>ões al>ais el>éis ol>óis ul>uis il>is vel>veis ás>ases ês>eses és>eses ís>íses
    ós>oses ús>uses eus>euses aiz>aízes uiz>uízes ^mal>males ^cônsul>cônsules ^álcool>álcoois ^gol>gols ^email>emails
    mail>mails ^caráter>caracteres ^carácter>caracteres ^mão>mãos irmão>irmãos ^cão>cães ^pão>pães ^grão>grãos
    rgão>rgãos dadão>dadãos
    """
  private static let feminineEndings: Words = "a ã ção são dade gem tude ez ice ise ose ite triz"
  private static let masculineEndings: Words = "grama oma ema asma á"

  private func nouns(_ word: String) -> [String] {
    Self.lexicon.entries(word).filter { ($0.contains("nc,") || $0.contains("CAT=adj")) && !$0.contains("N=p") }
  }

  func knows(_ word: String) -> Bool {
    [singular(word), masculine(singular(word)) ?? word].contains { !nouns($0).isEmpty }
  }

  func singular(_ word: String) -> String {
    guard word.hasSuffix("s"), nouns(word).isEmpty, !(word.hasSuffix("us") && isStressedEarly(word)) else {
      return word
    }
    let irregular: [String] = [word.dropLast(3) + "ão", word.dropLast(3) + "el", word.dropLast(3) + "il"]
    let candidates: [String] = (Self.plurals.sources(of: word) + irregular).filter {
      $0 != word && plural($0, gender: nil) == word
    }
    return candidates.first { !nouns($0).isEmpty }
      ?? candidates.first { !$0.hasSuffix("s") && !$0.hasSuffix("il") } ?? word
  }

  /// An accent earlier in the word means that its last syllable is not stressed.
  private func isStressedEarly(_ word: String) -> Bool { word.dropLast(3).contains { "áâéêíóôú".contains($0) } }

  func plural(_ word: String, gender: Gender?) -> String {
    let isStressedEarly: Bool = isStressedEarly(word + "s")
    if isStressedEarly, word.hasSuffix("el") || word.hasSuffix("il") { return word.dropLast(2) + "eis" }
    if word.hasSuffix("ão") {
      // The dictionary's flags: p makes "ões", e "ães", and a "ãos".
      let flags: String = nouns(word).map { $0.prefix { $0 != "\t" } }.joined()
      if isStressedEarly || (flags.contains("a") && !flags.contains("p")) { return word + "s" }
      if flags.contains("e"), !flags.contains("p") { return word.dropLast() + "es" }
    }
    return Self.plurals.apply(to: word) ?? word
  }

  func gender(of noun: String) -> Gender? {
    let entries: [String] = nouns(noun).filter { $0.contains("nc,") }
    let (isMasculine, isFeminine): (Bool, Bool) = (
      entries.contains { $0.contains("G=m") }, entries.contains { $0.contains("G=f") }
    )
    if isMasculine != isFeminine { return isFeminine ? .feminine : .masculine }
    if (!entries.isEmpty && !isMasculine) || noun.hasSuffix("ista") { return nil }
    return Self.feminineEndings.endOf(noun) && !Self.masculineEndings.endOf(noun) ? .feminine : .masculine
  }

  func masculine(_ singular: String) -> String? {
    guard singular.hasSuffix("a") || singular.hasSuffix("ã"), !singular.hasSuffix("ista") else {
      return !nouns(singular).isEmpty || Self.derivedEndings.endOf(singular) ? singular : nil
    }
    let candidates: [String] = Self.feminines.sources(of: singular)
    return candidates.first { !nouns($0).isEmpty }
      ?? (["ada", "ida", "ída"].contains(where: singular.hasSuffix) ? candidates.last : nil)
  }

  func join(_ word: String, before next: String, isFeminine: Bool) -> String { word }
}
