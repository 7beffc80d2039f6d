import CGTK

/// Parsing GTK's theme is a fifth of a launch, and on X11 a window that holds only our picture has no use for it.
/// So GTK starts with an empty theme, and gets the user's when it has something of its own to draw.
@MainActor enum WidgetTheme {
  /// What to set while GTK makes its settings.
  static let postponing: [String: String] = ["GTK_THEME": "Empty"]

  private static var isPostponed: Bool = false

  static func loadWhenNeeded() {
    isPostponed = true
    // Elsewhere, GTK draws the title bar.
    guard gdk_display_get_default().typeName == "GdkX11Display", g_strcmp0(g_getenv("GTK_CSD"), "1") != 0 else {
      return load()
    }
    Signal.observe("items-changed", of: gtk_window_get_toplevels().raw) { change in
      if change.unsigned(2) > 0, !isMakingOwnWindow { load() }
    }
  }

  static func load() {
    if exchange(&isPostponed, with: false) {
      g_object_notify(gtk_settings_get_default().raw.assumingMemoryBound(to: GObject.self), "gtk-theme-name")
    }
  }

  private static var isMakingOwnWindow: Bool = false

  /// A window that does not need the theme.
  static func plainWindow() -> Widget {
    isMakingOwnWindow = true
    defer { isMakingOwnWindow = false }
    return gtk_window_new()
  }
}
