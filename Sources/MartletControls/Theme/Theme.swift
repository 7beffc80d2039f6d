@_exported import MartletCore

/// Every metric and colour of the controls.
struct Theme {
  /// Inside a button that has a border.
  var buttonPadding: EdgeInsets = EdgeInsets(top: 7, leading: 12, bottom: 7, trailing: 12)
  var switchSize: CGSize = CGSize(width: 66, height: 30)
  var fieldHeight: CGFloat = 34
  var fieldRadius: CGFloat = 6
  var progressHeight: CGFloat = 4
  var spinnerSize: CGFloat = 20
  var knobSize: CGSize = CGSize(width: 38, height: 24)
  var stepperSize: CGSize = CGSize(width: 94, height: 32)
  var checkboxSide: CGFloat = 22

  var menuWidth: CGFloat = 220
  var menuRowHeight: CGFloat = 42
  var menuRadius: CGFloat = 27
  var alertWidth: CGFloat = 299
  var alertRadius: CGFloat = 34
  var alertButtonHeight: CGFloat = 46.5

  /// Between the sides of the window and what is in it.
  var margin: CGFloat = 16
  var rowHeight: CGFloat = 51
  var plainRowHeight: CGFloat = 51
  var sidebarRowHeight: CGFloat = 44
  var sidebarRowRadius: CGFloat = 22
  /// Of a split view's sidebar and its middle column.
  var columnWidths: [CGFloat] = [280, 320]
  var rowInsets: EdgeInsets = EdgeInsets(top: 15, leading: 16, bottom: 15, trailing: 16)
  var rowIconWidth: CGFloat = 26
  var cardRadius: CGFloat = 26
  var sectionGap: CGFloat = 35

  /// The height of the buttons and the search field in a bar.
  var barItemHeight: CGFloat = 44
  var barHeight: CGFloat = 64
  var hasLargeTitles: Bool = true
  var tabSize: CGSize = CGSize(width: 88, height: 50)
  var sheetRadius: CGFloat = 38
  /// The size of a sheet in a window that is wide enough for it to float.
  var floatingSheetSize: CGSize = CGSize(width: 540, height: 640)

  var page: Color = .background
  var ground: Color = Palette.ground
  var card: Color = Palette.card
  var selection: AnyShapeStyle = AnyShapeStyle(Color(light: 0x787880, 0.22, dark: 0x787880, 0.36, boost: 1.6))

  private static let ios: Theme = Theme()
  private static let macos: Theme = Theme(
    buttonPadding: EdgeInsets(top: 4, leading: 10, bottom: 4, trailing: 10), switchSize: CGSize(width: 44, height: 20),
    fieldHeight: 24,
    spinnerSize: 16, knobSize: CGSize(width: 22, height: 16), stepperSize: CGSize(width: 60, height: 24),
    checkboxSide: 16,
    menuWidth: 160, menuRowHeight: 24, menuRadius: 13, alertWidth: 260, alertRadius: 24, alertButtonHeight: 28,
    margin: 14, rowHeight: 34, plainRowHeight: 26, sidebarRowHeight: 30, sidebarRowRadius: 9,
    columnWidths: [210, 260], rowInsets: EdgeInsets(top: 9, leading: 12, bottom: 9, trailing: 12),
    rowIconWidth: 20,
    cardRadius: 12, sectionGap: 20, barItemHeight: 32, barHeight: 48, hasLargeTitles: false,
    tabSize: CGSize(width: 76, height: 44),
    sheetRadius: 22, floatingSheetSize: CGSize(width: 460, height: 480), ground: Palette.raisedGround,
    card: Palette.raisedCard, selection: AnyShapeStyle(.tint.opacity(0.24)))

  /// In a sheet, dark surfaces are a step lighter.
  static func of(_ platform: Platform, isRaised: Bool, isOnGlass: Bool) -> Theme {
    var theme: Theme = platform == .ios ? ios : macos
    if isRaised { (theme.page, theme.ground, theme.card) = (Palette.card, Palette.raisedGround, Palette.raisedCard) }
    // The buttons of a sheet's bar sit concentric with its corners.
    if isRaised { theme.barHeight = theme.barItemHeight + 2 * theme.margin }
    if isOnGlass { (theme.page, theme.ground) = (.clear, .clear) }
    return theme
  }

  /// The colours that are the same on both platforms.
  enum Palette {
    static let ground: Color = Color(light: 0xF2F2F7, dark: 0x000000)
    static let card: Color = Color(light: 0xFFFFFF, dark: 0x1C1C1E)
    static let raisedGround: Color = Color(light: 0xF2F2F7, dark: 0x1C1C1E)
    static let raisedCard: Color = Color(light: 0xFFFFFF, dark: 0x2C2C2E)
    static let fill: Color = Color(light: 0x787880, 0.16, dark: 0x787880, 0.32, boost: 1.6)
    static let sidebar: Color = Color(light: 0xF7F7FA, dark: 0x1F1F22)
    static let field: Color = Color(light: 0xFFFFFF, dark: 0x787880, 0.12)
    static let thumb: Color = Color(light: 0xFFFFFF, dark: 0x636366)
    static let rowSeparator: Color = Color(light: 0x3C3C43, 0.12, dark: 0x545458, 0.5, boost: 3)
    static let dimming: Color = Color(light: 0, 0.2, dark: 0, 0.5)
  }

  /// For pages and sheets.
  static let presentation: Animation = .smooth(duration: 0.35)
  /// For controls that change state.
  static let feedback: Animation = .snappy(duration: 0.28)
}

/// Where a control is, which decides what its automatic style is.
enum ControlContext {
  case standard, list, toolbar, prominentToolbar, menu
  /// In a form whose labels make a column.
  case columns

  var isToolbar: Bool { self == .toolbar || self == .prominentToolbar }
}

extension EnvironmentValues {
  @Entry var controlContext: ControlContext = .standard
  /// Whether pages and lists let what is behind them show.
  @Entry var isOnGlass: Bool = false
  @Entry var isRaised: Bool = false

  var theme: Theme { Theme.of(platform, isRaised: isRaised, isOnGlass: isOnGlass) }
}

extension Color {
  /// For text on a fill, where the system's own colours fall just short of a contrast of 3:1.
  var forFill: Color { mix(with: .primary, by: 0.1) }
}
