struct English: Grammar {
  private static let lexicon: Lexicon = Lexicon("hunspell/en_US.dic", package: "hunspell-en-us")

  private static let plurals: Endings = """
    >s s>ses x>xes z>zes ch>ches sh>shes y>ies ay>ays ey>eys oy>oys uy>uys quy>quies sis>ses quiz>quizzes
    ^fez>fezzes ^whiz>whizzes man>men person>people child>children tooth>teeth foot>feet ^goose>geese mouse>mice
    ^louse>lice woodlouse>woodlice ^ox>oxen ^die>dice knife>knives wife>wives ^life>lives leaf>leaves loaf>loaves
    thief>thieves sheaf>sheaves elf>elves alf>alves wolf>wolves scarf>scarves wharf>wharves hoof>hooves
    human>humans shaman>shamans talisman>talismans ^german>germans ^roman>romans caiman>caimans ottoman>ottomans
    doberman>dobermans ^norman>normans stomach>stomachs arch>arches monarch>monarchs riarch>riarchs garch>garchs
    epoch>epochs ^tech>techs ^loch>lochs eunuch>eunuchs ptych>ptychs ^czech>czechs ^mach>machs standby>standbys
    flyby>flybys hero>heroes tomato>tomatoes potato>potatoes echo>echoes veto>vetoes torpedo>torpedoes
    embargo>embargoes volcano>volcanoes mosquito>mosquitoes tornado>tornadoes domino>dominoes cargo>cargoes
    mango>mangoes ^go>goes criterion>criteria phenomenon>phenomena hedron>hedra chondrion>chondria ^datum>data
    ^medium>media bacterium>bacteria curriculum>curricula ^stratum>strata ^ovum>ova erratum>errata addendum>addenda
    memorandum>memoranda millennium>millennia spectrum>spectra ^quantum>quanta symposium>symposia cactus>cacti
    fungus>fungi nucleus>nuclei radius>radii stimulus>stimuli alumnus>alumni syllabus>syllabi ^locus>loci
    bacillus>bacilli coccus>cocci ^genus>genera ^corpus>corpora ^larva>larvae ^alga>algae vertebra>vertebrae
    nebula>nebulae alumna>alumnae matrix>matrices vertex>vertices vortex>vortices cortex>cortices ^codex>codices
    appendix>appendices ^axis>axes ^helix>helices chateau>chateaux passerby>passersby passer-by>passers-by
    runner-up>runners-up ^penny>pennies ^thesaurus>thesauruses
    """
  private static let unchanging: Words = """
    sheep deer moose swine bison salmon trout cod means news offspring headquarters barracks crossroads chassis corps
    information equipment
    furniture luggage baggage advice feedback homework rice money music research traffic weather evidence knowledge
    progress police cattle staff personnel scissors trousers jeans shorts clothes goods percent yen yuan hertz
    mathematics economics athletics politics reindeer
    kb mb gb tb kg km cm mm ml mg ms px pt lb oz ft mph fps bpm kcal min sec
    """
  private static let unchangingEndings: Words = "fish series species pants ceps physics rcraft ecraft ware"
  /// Words that end a noun phrase.
  private static let enders: Words = """
    of in on at to for from by with per and or ago left remaining more is are was were has have does do that which who
    will can could need needs available found sold sent done due overdue away late later earlier long old total ahead
    behind shown hidden unread online offline free each today tomorrow yesterday here now open ready pending missing
    complete running waiting playing attending not apart read won lost made paid taken chosen written tall wide high
    going coming following watching listening typing viewing nearby
    this these the a an you your it its me my us our them their him his her
    """
  private static let agreeing: Paradigms = "is/are was/were has/have does/do needs/need"
  private static let demonstratives: Paradigms = "this/these that/those"
  /// One of these at the end makes the word before it a verb.
  private static let objects: Words = "this that you it me us them him her"

  func knows(_ word: String) -> Bool { Self.lexicon.has(singular(word)) }

  func inflect(_ phrase: inout Phrase) {
    if let isPlural = phrase.isPlural {
      var range: Range<Int> = phrase.nounPhrase(until: Self.enders.contains)
      if range.count > 1, range.upperBound == phrase.words.count - 1,
        Self.objects.contains(phrase.words[range.upperBound].text)
      {
        range = range.dropLast()
        let verb: String = phrase.words[range.upperBound].text
        if !isParticiple(verb) {
          phrase.words[range.upperBound].text = isPlural ? singular(verb) : plural(singular(verb))
        }
      }
      while let last = range.last, isParticiple(phrase.words[last].text) { range = range.dropLast() }
      for index in phrase.words.indices {
        let word: Phrase.Word = phrase.words[index]
        phrase.words[index].text =
          index == range.last
          ? noun(word, isPlural: isPlural)
          : Self.agreeing.form(of: word.text, gender: nil, isPlural: isPlural)
            ?? (index < range.upperBound
              ? Self.demonstratives.form(of: word.text, gender: nil, isPlural: isPlural) : nil)
            ?? word.text
      }
    }
    for index in phrase.words.indices.dropLast() where ["a", "an"].contains(phrase.words[index].text) {
      if phrase.afterCount != index + 1 { phrase.words[index].text = article(before: phrase.words[index + 1].text) }
    }
  }

  private func isParticiple(_ word: String) -> Bool {
    word.count > 4 && word.hasSuffix("ed")
      && !["eed", "bed", "shed", "sled", "hundred", "moped"].contains {
        word.hasSuffix($0) && !Self.lexicon.has(String(word.dropLast(2)))
      }
  }

  private func article(before word: String) -> String {
    let isSilent: Bool = ["hour", "honest", "honor", "honour", "heir"].contains(where: word.hasPrefix)
    let isGlide: Bool = ["uni", "use", "usu", "uti", "ura", "uri", "url", "eu", "ewe", "one", "uk"].contains(
      where: word.hasPrefix)
    return isSilent || (word.first.map("aeiou".contains) == true && !isGlide) ? "an" : "a"
  }

  private func noun(_ word: Phrase.Word, isPlural: Bool) -> String {
    let isNoun: Bool =
      !Self.enders.contains(word.text) || ["can", "will", "need", "needs", "total"].contains(word.text)
    guard canSpell(word.text), isNoun, !Self.unchanging.contains(word.text), !Self.unchangingEndings.endOf(word.text)
    else {
      return word.text
    }
    let stem: String = word.original.hasSuffix("s") ? String(word.original.dropLast()) : word.original
    let isAcronym: Bool =
      stem.count <= 4 && stem == stem.uppercased() && (stem != word.original || !knows(word.text))
    if isAcronym { return isPlural ? stem + "s" : stem }
    // As in "mother-in-law".
    let joint: Range<String.Index>? = ["-in-", "-of-", "-at-"].lazy.compactMap { word.text.range(of: $0) }.first
    let (head, tail): (String, Substring) = (
      String(word.text[..<(joint?.lowerBound ?? word.text.endIndex)]),
      word.text[(joint?.lowerBound ?? word.text.endIndex)...]
    )
    let base: String = singular(head)
    return (!isPlural ? base : base == head ? plural(base) : head) + tail
  }

  private func plural(_ word: String) -> String { Self.plurals.apply(to: word) ?? word }

  private func singular(_ word: String) -> String {
    let candidates: [String] = Self.plurals.sources(of: word).filter { plural($0) == word }
    if ["ss", "us", "is"].contains(where: word.hasSuffix), Self.lexicon.has(word) { return word }
    let plain: String = String(word.dropLast())
    let isAmbiguous: Bool = word.hasSuffix("es") && !word.hasSuffix("ves") && !word.hasSuffix("sses")
    if isAmbiguous, candidates.contains(plain), Self.lexicon.has(plain) { return plain }
    if let known = candidates.first(where: Self.lexicon.has) { return known }
    // A stem with no flags is a form that the dictionary could not derive, such as a plural.
    if Self.lexicon.entries(word).contains(where: { !$0.isEmpty })
      || ["ss", "us", "is"].contains(where: word.hasSuffix)
    {
      return word
    }
    return candidates.first { !$0.hasSuffix("sis") && ($0.hasSuffix("ss") || !$0.hasSuffix("s")) } ?? word
  }
}
