extension Color {
  package static let separator: Color = Color(adapting: {
    RGBA(hex: $0.isDark ? 0x545458 : 0x3C3C43, alpha: $0.pick([0.29, 0.6, 0.37, 0.68]))
  })

  package static let background: Color = Color(adapting: {
    RGBA(hex: $0.isDark ? ($0.platform == .ios ? 0 : 0x1E1E1E) : 0xFFFFFF)
  })

  static let backgrounds: [Color] = [
    background, Color(0xF2F2F7, 0x1C1C1E, 0xEBEBF0, 0x242426), Color(0xFFFFFF, 0x2C2C2E, 0xFFFFFF, 0x363638),
  ]

  static let fills: [Color] = [(0.2, 0.36), (0.16, 0.32), (0.12, 0.24), (0.08, 0.18)].map {
    (light: Float, dark: Float) in
    Color(adapting: { RGBA(hex: 0x787880, alpha: ($0.isDark ? dark : light) + ($0.hasIncreasedContrast ? 0.08 : 0)) })
  }

  static let link: Color = Color(0x007AFF, 0x0984FF, 0x0040DD, 0x409CFF)

  package static func label(level: Int) -> Color { labels[level] }

  private static let labels: [Color] = (0...4).map { level in
    Color(adapting: { appearance in
      if appearance.platform == .macos {
        return RGBA(
          hex: appearance.isDark ? 0xFFFFFF : 0,
          alpha: [0.8471, appearance.isDark ? 0.549 : 0.498, 0.259, 0.098, 0.047][level])
      }
      if level == 0 { return RGBA(hex: appearance.isDark ? 0xFFFFFF : 0) }
      let alphas: [Float] = appearance.pick([
        [0.6, 0.3, 0.18, 0.09], [0.6, 0.3, 0.16, 0.08], [0.8, 0.7, 0.55, 0.3], [0.7, 0.55, 0.4, 0.25],
      ])
      return RGBA(hex: appearance.isDark ? 0xEBEBF5 : 0x3C3C43, alpha: alphas[level - 1])
    })
  }

  /// The system's colours, by the names that UIKit and asset catalogs give them.
  package static let system: [String: Color] = [
    "systemRed": red, "systemOrange": orange, "systemYellow": yellow, "systemGreen": green, "systemMint": mint,
    "systemTeal": teal, "systemCyan": cyan, "systemBlue": blue, "systemIndigo": indigo, "systemPurple": purple,
    "systemPink": pink, "systemBrown": brown, "systemGray": gray,
    "systemGray2": Color(0xAEAEB2, 0x636366, 0x8E8E93, 0x7C7C80),
    "systemGray3": Color(0xC7C7CC, 0x48484A, 0xAEAEB2, 0x545456),
    "systemGray4": Color(0xD1D1D6, 0x3A3A3C, 0xBCBCC0, 0x444446),
    "systemGray5": Color(0xE5E5EA, 0x2C2C2E, 0xD8D8DC, 0x363638),
    "systemGray6": backgrounds[1],
    "label": labels[0], "secondaryLabel": labels[1], "tertiaryLabel": labels[2], "quaternaryLabel": labels[3],
    "placeholderText": labels[2], "link": link, "separator": separator,
    "opaqueSeparator": Color(light: 0xC6C6C8, dark: 0x38383A),
    "systemFill": fills[0], "secondarySystemFill": fills[1], "tertiarySystemFill": fills[2],
    "quaternarySystemFill": fills[3],
    "systemBackground": background, "secondarySystemBackground": backgrounds[1],
    "tertiarySystemBackground": backgrounds[2],
    "systemGroupedBackground": Color(0xF2F2F7, 0, 0xEBEBF0, 0),
    "secondarySystemGroupedBackground": Color(0xFFFFFF, 0x1C1C1E, 0xFFFFFF, 0x242426),
    "tertiarySystemGroupedBackground": Color(0xF2F2F7, 0x2C2C2E, 0xEBEBF0, 0x363638),
    "darkText": black, "lightText": white.opacity(0.6), "black": black, "white": white, "text": labels[0],
    "textBackground": background, "controlBackground": background, "windowBackground": background,
  ]
}
