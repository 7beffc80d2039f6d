extension UIColor {
  private static func system(_ name: String) -> UIColor { UIColor(Color.system[name] ?? .clear) }

  private convenience init(_ red: CGFloat, _ green: CGFloat, _ blue: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: 1)
  }

  /// A plain colour, which does not adapt to the appearance.
  public static let black: UIColor = UIColor(0, 0, 0), darkGray: UIColor = UIColor(1 / 3, 1 / 3, 1 / 3),
    gray: UIColor = UIColor(0.5, 0.5, 0.5), lightGray: UIColor = UIColor(2 / 3, 2 / 3, 2 / 3),
    white: UIColor = UIColor(1, 1, 1), red: UIColor = UIColor(1, 0, 0), green: UIColor = UIColor(0, 1, 0),
    blue: UIColor = UIColor(0, 0, 1), cyan: UIColor = UIColor(0, 1, 1), yellow: UIColor = UIColor(1, 1, 0),
    magenta: UIColor = UIColor(1, 0, 1), orange: UIColor = UIColor(1, 0.5, 0), purple: UIColor = UIColor(0.5, 0, 0.5),
    brown: UIColor = UIColor(0.6, 0.4, 0.2), clear: UIColor = UIColor(.clear)
  /// The accent colour.
  public static var tintColor: UIColor { UIColor(.accentColor) }
  /// A system colour, which adapts to the appearance and the contrast.
  public static let systemRed: UIColor = system("systemRed"), systemOrange: UIColor = system("systemOrange"),
    systemYellow: UIColor = system("systemYellow"), systemGreen: UIColor = system("systemGreen"),
    systemMint: UIColor = system("systemMint"), systemTeal: UIColor = system("systemTeal"),
    systemCyan: UIColor = system("systemCyan"), systemBlue: UIColor = system("systemBlue"),
    systemIndigo: UIColor = system("systemIndigo"), systemPurple: UIColor = system("systemPurple"),
    systemPink: UIColor = system("systemPink"), systemBrown: UIColor = system("systemBrown")
  /// A grey, from the strongest to the faintest.
  public static let systemGray: UIColor = system("systemGray"), systemGray2: UIColor = system("systemGray2"),
    systemGray3: UIColor = system("systemGray3"), systemGray4: UIColor = system("systemGray4"),
    systemGray5: UIColor = system("systemGray5"), systemGray6: UIColor = system("systemGray6")
  /// A colour for text.
  public static let label: UIColor = system("label"), secondaryLabel: UIColor = system("secondaryLabel"),
    tertiaryLabel: UIColor = system("tertiaryLabel"), quaternaryLabel: UIColor = system("quaternaryLabel"),
    placeholderText: UIColor = system("placeholderText"), link: UIColor = system("link"),
    darkText: UIColor = system("darkText"), lightText: UIColor = system("lightText")
  /// A colour for dividing lines.
  public static let separator: UIColor = system("separator"), opaqueSeparator: UIColor = system("opaqueSeparator")
  /// A translucent fill, from the strongest to the faintest.
  public static let systemFill: UIColor = system("systemFill"),
    secondarySystemFill: UIColor = system("secondarySystemFill"),
    tertiarySystemFill: UIColor = system("tertiarySystemFill"),
    quaternarySystemFill: UIColor = system("quaternarySystemFill")
  /// A background, from the furthest back to the nearest.
  public static let systemBackground: UIColor = system("systemBackground"),
    secondarySystemBackground: UIColor = system("secondarySystemBackground"),
    tertiarySystemBackground: UIColor = system("tertiarySystemBackground")
  /// A background of a grouped list, from the furthest back to the nearest.
  public static let systemGroupedBackground: UIColor = system("systemGroupedBackground"),
    secondarySystemGroupedBackground: UIColor = system("secondarySystemGroupedBackground"),
    tertiarySystemGroupedBackground: UIColor = system("tertiarySystemGroupedBackground")
}
