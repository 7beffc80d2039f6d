extension Color {
  /// For light, dark, and the same two with increased contrast.
  init(_ hexes: UInt32...) { self.init(adapting: { RGBA(hex: $0.pick(hexes)) }) }

  /// With increased contrast, it is `boost` times as opaque.
  package init(light: UInt32, _ lightAlpha: Float = 1, dark: UInt32, _ darkAlpha: Float = 1, boost: Float = 1) {
    self.init(adapting: {
      RGBA(
        hex: $0.isDark ? dark : light,
        alpha: min(1, ($0.isDark ? darkAlpha : lightAlpha) * ($0.hasIncreasedContrast ? boost : 1)))
    })
  }

  /// The system's red, which like the others adapts to the appearance and the contrast.
  public static let red: Color = Color(0xFF383C, 0xFF4245, 0xE9152E, 0xFF6165)
  /// The system's orange.
  public static let orange: Color = Color(0xFF8D28, 0xFF9230, 0xC55300, 0xFFA056)
  /// The system's yellow.
  public static let yellow: Color = Color(0xFFCC00, 0xFFD600, 0xA16A00, 0xFEDF43)
  /// The system's green.
  public static let green: Color = Color(0x34C759, 0x30D158, 0x008932, 0x4AD968)
  /// The system's mint.
  public static let mint: Color = Color(0x00C8B3, 0x00DAC3, 0x008575, 0x54DFCB)
  /// The system's teal.
  public static let teal: Color = Color(0x00C3D0, 0x00D2E0, 0x008198, 0x3BDDEC)
  /// The system's cyan.
  public static let cyan: Color = Color(0x00C0E8, 0x3CD3FE, 0x007EAE, 0x6DD9FF)
  /// The system's blue.
  public static let blue: Color = Color(0x0088FF, 0x0091FF, 0x1E6EF4, 0x5CB8FF)
  /// The system's indigo.
  public static let indigo: Color = Color(adapting: {
    RGBA(hex: $0.pick([0x6155F5, $0.platform == .ios ? 0x6B5DFF : 0x6D7CFF, 0x564ADE, 0xA7AAFF]))
  })
  /// The system's purple.
  public static let purple: Color = Color(0xCB30E0, 0xDB34F2, 0xB02FC2, 0xEA8DFF)
  /// The system's pink.
  public static let pink: Color = Color(0xFF2D55, 0xFF375F, 0xE7124D, 0xFF8AC4)
  /// The system's brown.
  public static let brown: Color = Color(0xAC7F5E, 0xB78A66, 0x956D51, 0xDBA679)
  /// The system's grey.
  public static let gray: Color = Color(adapting: {
    RGBA(hex: $0.pick([0x8E8E93, $0.platform == .ios ? 0x8E8E93 : 0x98989D, 0x6C6C70, 0xAEAEB2]))
  })
  /// White.
  public static let white: Color = Color(white: 1)
  /// Black.
  public static let black: Color = Color(white: 0)
  /// No colour.
  public static let clear: Color = Color(white: 0, opacity: 0)
  /// The colour of ordinary text.
  public static var primary: Color { label(level: 0) }
  /// The colour of supporting text.
  public static var secondary: Color { label(level: 1) }
}

extension ShapeStyle where Self == Color {
  /// The system's red.
  public static var red: Color { Color.red }
  /// The system's orange.
  public static var orange: Color { Color.orange }
  /// The system's yellow.
  public static var yellow: Color { Color.yellow }
  /// The system's green.
  public static var green: Color { Color.green }
  /// The system's mint.
  public static var mint: Color { Color.mint }
  /// The system's teal.
  public static var teal: Color { Color.teal }
  /// The system's cyan.
  public static var cyan: Color { Color.cyan }
  /// The system's blue.
  public static var blue: Color { Color.blue }
  /// The system's indigo.
  public static var indigo: Color { Color.indigo }
  /// The system's purple.
  public static var purple: Color { Color.purple }
  /// The system's pink.
  public static var pink: Color { Color.pink }
  /// The system's brown.
  public static var brown: Color { Color.brown }
  /// The system's grey.
  public static var gray: Color { Color.gray }
  /// White.
  public static var white: Color { Color.white }
  /// Black.
  public static var black: Color { Color.black }
  /// No colour.
  public static var clear: Color { Color.clear }
}
