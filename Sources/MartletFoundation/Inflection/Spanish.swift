struct Spanish: RomanceGrammar {
  private static let lexicon: Lexicon = Lexicon("hunspell/es_ES.dic", package: "hunspell-es")

  static let determiners: Paradigms = """
    el/la/los/las un/una/unos/unas este/esta/estos/estas ese/esa/esos/esas aquel/aquella/aquellos/aquellas mi/mis tu/tus
    su/sus nuestro/nuestra/nuestros/nuestras todo/toda/todos/todas algún/alguna/algunos/algunas
    """
  static let verbs: Paradigms = "es/son está/están fue/fueron ha/han será/serán queda/quedan tiene/tienen"
  static let leadingAdjectives: Paradigms = """
    nuevo/nueva/nuevos/nuevas otro/otra/otros/otras bueno/buena/buenos/buenas/buen último/última/últimos/últimas
    primero/primera/primeros/primeras/primer próximo/próxima/próximos/próximas mismo/misma/mismos/mismas
    pequeño/pequeña/pequeños/pequeñas grande/grande/grandes/grandes/gran mejor/mejores único/única/únicos/únicas
    viejo/vieja/viejos/viejas
    """
  static let enders: Words = "de del a al en para por con sin sobre y o que desde hasta entre"
  static let adverbs: Words = "muy más menos no ya sido se atrás antes después hoy ayer gratis aquí allí ahí cerca"
  static let feminines: Endings =
    "o>a dor>dora tor>tora ón>ona án>ana és>esa ^cortés>cortés ^marrón>marrón ^español>española"
  private static let plurals: Endings = """
    >s l>les n>nes r>res d>des j>jes z>ces ay>ayes ey>eyes oy>oyes uy>uyes í>íes ú>úes s>s x>x án>anes én>enes ín>ines ón>ones ún>unes aín>aínes
    ás>ases és>eses ís>ises ós>oses ús>uses aís>aíses ^mes>meses ^gas>gases ^dios>dioses ^res>reses ^tos>toses
    ^as>ases ^bus>buses ^mies>mieses ^vals>valses ^fax>faxes ^club>clubes ^álbum>álbumes ^menú>menús ^champú>champús
    ^esquí>esquís ^jersey>jerséis ^carácter>caracteres ^régimen>regímenes ^espécimen>especímenes ^joven>jóvenes
    amen>ámenes agen>ágenes argen>árgenes igen>ígenes irgen>írgenes imen>ímenes umen>úmenes orden>órdenes
    ermen>érmenes omen>ómenes ^canon>cánones ^polen>pólenes ^sándwich>sándwiches ^email>emails ^mail>mails ^fan>fans
    """
  private static let feminineEndings: Words = """
    a ión dad tad tud umbre ez triz sis xis itis dermis ie ed fase clave clase
    """
  private static let masculineEndings: Words = """
    grama drama rama derma análisis oma lema tema fema nema xema asma isma igma agma orama á
    """
  private static let feminineNouns: Words = """
    mano foto moto radio libido calle noche tarde parte clase llave nube leche gente mente muerte suerte fuente frente
    carne base frase nave nieve sangre torre fiebre fe corte sede fase clave ave hambre liebre peste serpiente corriente
    vertiente variable constante variante pirámide índole catástrofe higiene mole prole mugre ubre madre mujer flor labor
    col miel piel sal cal señal cárcel catedral capital sucursal vocal postal espiral diagonal credencial luz voz paz cruz
    nariz raíz perdiz matriz lombriz faz hoz coz ley red salud lid vid imagen razón sazón sien crin virgen sartén tos res
    tribu web app elipse laringe faringe esfinge falange ingle rama goma loma broma paloma maroma carcoma toma yema crema
    trama grama marisma mamá retama coliflor comezón hinchazón
    """
  private static let masculineNouns: Words = """
    día mapa planeta cometa clima tranvía mediodía poema esquema sistema aroma cisma enigma pijama yoga tequila vodka
    karma trauma dogma eccema edema esperma puma gorila koala panda papa cura poeta profeta monarca patriarca avión
    camión guion guión gorrión sarampión bastión embrión escorpión envión aluvión anfitrión centurión pez juez ajedrez
    jerez diez pie análisis énfasis paréntesis éxtasis oasis chasis apocalipsis césped huésped alumbre
    """
  private static let eitherEndings: Words = """
    ista cida nauta iatra atleta terapeuta estudiante cliente paciente cantante participante agente asistente visitante
    habitante residente representante testigo modelo piloto joven colega guía policía pirata intérprete miembro
    """
  /// The endings of adjectives that the dictionary lists only as their verbs.
  private static let derivedEndings: Words = "ado ido ído ante ente able ible ista"
  /// Feminine nouns that start with a stressed "a", and so take "el" and "un".
  private static let stressedA: Words =
    "agua ala alma arma aula ave hacha hada hambre acta alga ancla aura alba asa habla"

  func knows(_ word: String) -> Bool {
    Self.lexicon.has(singular(word)) || masculine(singular(word)) != nil
  }

  func singular(_ word: String) -> String {
    guard word.hasSuffix("s"), !Self.lexicon.has(word) || word.hasSuffix("os") || word.hasSuffix("as") && word.count > 3
    else { return word }
    let candidates: [String] = Self.plurals.sources(of: word).filter { $0 != word && plural($0, gender: nil) == word }
    let plain: String = String(word.dropLast())
    if let known = (candidates.filter { $0 == plain && $0.count > 2 } + candidates).first(where: Self.lexicon.has) {
      return known
    }
    if ["jes", "ides"].contains(where: word.hasSuffix) { return plain }
    let isInvariant: Bool = Self.lexicon.has(word) || word.hasSuffix("is") || word.hasSuffix("us")
    return isInvariant ? word : candidates.first { !$0.hasSuffix("s") } ?? word
  }

  func plural(_ word: String, gender: Gender?) -> String { Self.plurals.apply(to: word) ?? word }

  func gender(of noun: String) -> Gender? {
    if Self.feminineNouns.contains(noun) { return .feminine }
    if Self.masculineNouns.contains(noun) || Self.masculineEndings.endOf(noun) { return .masculine }
    if Self.eitherEndings.endOf(noun),
      !["lista", "vista", "pista", "revista", "entrevista", "autopista", "conquista"].contains(noun)
    {
      return nil
    }
    return Self.feminineEndings.endOf(noun) ? .feminine : .masculine
  }

  func masculine(_ singular: String) -> String? {
    guard singular.hasSuffix("a"), !singular.hasSuffix("ista") else {
      return Self.lexicon.has(singular) || Self.derivedEndings.endOf(singular) ? singular : nil
    }
    let candidates: [String] = Self.feminines.sources(of: singular)
    return candidates.first(where: Self.lexicon.has)
      ?? (singular.hasSuffix("ada") || singular.hasSuffix("ida") ? candidates.last : nil)
  }

  func join(_ word: String, before next: String, isFeminine: Bool) -> String {
    let isStressed: Bool = isFeminine && (next.hasPrefix("á") || Self.stressedA.contains(next))
    let shortened: [String: String] = ["bueno": "buen", "primero": "primer", "grande": "gran"]
    return (isStressed ? ["la": "el", "una": "un"][word] : nil) ?? shortened[word] ?? word
  }
}
