import CGTK
import MartletCore

/// Whether the desktop is dark: as its settings portal says or, where it says nothing, as its GTK theme does.
@MainActor final class DesktopAppearance {
  var onChange: (ColorScheme) -> Void = { _ in }

  private let settings: OpaquePointer? = gtk_settings_get_default()
  private let portal: UnsafeMutablePointer<GDBusProxy>? = g_dbus_proxy_new_for_bus_sync(
    G_BUS_TYPE_SESSION,
    GDBusProxyFlags(G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START.rawValue | G_DBUS_PROXY_FLAGS_DO_NOT_LOAD_PROPERTIES.rawValue),
    nil,
    "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", nil, nil)

  init() {
    var sources: [(String, UnsafeMutableRawPointer?)] = [
      ("notify::gtk-theme-name", settings?.raw), ("notify::gtk-application-prefer-dark-theme", settings?.raw),
    ]
    if let portal { sources.append(("g-signal", UnsafeMutableRawPointer(portal))) }
    for (name, object) in sources {
      Signal.observe(name, of: object) { [weak self] _ in if let self { onChange(colorScheme) } }
    }
  }

  var colorScheme: ColorScheme { portalScheme ?? themeScheme }

  private var portalScheme: ColorScheme? {
    guard let portal else { return nil }
    let key: OpaquePointer? = g_variant_new_tuple(
      [g_variant_new_string("org.freedesktop.appearance"), g_variant_new_string("color-scheme")], 2)
    guard var value = g_dbus_proxy_call_sync(portal, "Read", key, G_DBUS_CALL_FLAGS_NO_AUTO_START, 250, nil, nil) else {
      return nil
    }
    defer { g_variant_unref(value) }
    // The number comes in a tuple and two boxes.
    while g_variant_is_container(value) != 0, g_variant_n_children(value) > 0,
      let inner = g_variant_get_child_value(value, 0)
    {
      g_variant_unref(value)
      value = inner
    }
    return String(cString: g_variant_get_type_string(value)) == "u"
      ? [1: .dark, 2: .light][g_variant_get_uint32(value)] : nil
  }

  private var themeScheme: ColorScheme {
    let name: UnsafeMutablePointer<CChar>? = martlet_theme_name(settings)
    defer { g_free(name) }
    let theme: String = ProcessInfo.processInfo.environment["GTK_THEME"] ?? name.map { String(cString: $0) } ?? ""
    return martlet_prefers_dark_theme(settings) != 0 || theme.lowercased().hasSuffix("dark") ? .dark : .light
  }
}
