import CGTK
import MartletCore

/// The desktop's settings: as its portal gives them or, where that says nothing, as GTK's own do.
@MainActor final class Desktop {
  static let shared: Desktop = Desktop()

  private struct Follower {
    weak var graph: ViewGraph?
  }

  private var followers: [Follower] = []
  private var portalValues: [String: Double] = [:]
  private let settings: OpaquePointer? = gtk_settings_get_default()
  private let portal: UnsafeMutablePointer<GDBusProxy>? = proxy(
    "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings")
  /// Says whether assistive technology is running.
  private let assistance: UnsafeMutablePointer<GDBusProxy>? = proxy("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status")

  private static func proxy(_ name: String, _ path: String, _ interface: String) -> UnsafeMutablePointer<GDBusProxy>? {
    let flags: UInt32 =
      G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START.rawValue
      | (name == "org.a11y.Bus" ? 0 : G_DBUS_PROXY_FLAGS_DO_NOT_LOAD_PROPERTIES.rawValue)
    return g_dbus_proxy_new_for_bus_sync(
      G_BUS_TYPE_SESSION, GDBusProxyFlags(flags), nil, name, path, interface, nil, nil)
  }

  private init() {
    readPortal()
    for name in ["gtk-theme-name", "gtk-application-prefer-dark-theme", "gtk-enable-animations", "gtk-xft-dpi"] {
      Signal.observe("notify::" + name, of: settings?.raw) { [unowned self] _ in tellFollowers() }
    }
    if let assistance { Signal.observe("g-properties-changed", of: assistance) { [unowned self] _ in tellFollowers() } }
    guard let portal else { return }
    Signal.observe("g-signal", of: portal) { [unowned self] _ in
      readPortal()
      tellFollowers()
    }
  }

  func follow(_ graph: ViewGraph) {
    followers = followers.filter { $0.graph != nil } + [Follower(graph: graph)]
    apply(to: &graph.traits)
  }

  private func tellFollowers() { for graph in followers.compactMap(\.graph) { apply(to: &graph.traits) } }

  func apply(to traits: inout WindowTraits) {
    let name: UnsafeMutablePointer<CChar>? = martlet_theme_name(settings)
    defer { g_free(name) }
    let theme: String = (ProcessInfo.processInfo.environment["GTK_THEME"] ?? name.map { String(cString: $0) } ?? "")
      .lowercased()
    let isThemeDark: Bool =
      martlet_int_setting(settings, "gtk-application-prefer-dark-theme") != 0 || theme.hasSuffix("dark")
      || theme.hasSuffix("inverse")
    traits.colorScheme = [1: .dark, 2: .light][portalValues["color-scheme"]] ?? (isThemeDark ? .dark : .light)
    traits.contrast =
      portalValues["contrast"] == 1 || portalValues["high-contrast"] == 1 || theme.hasPrefix("highcontrast")
      ? .increased : .standard
    traits.reducesMotion =
      portalValues["reduced-motion"] == 1 || portalValues["enable-animations"] == 0
      || martlet_int_setting(settings, "gtk-enable-animations") == 0
    let resolution: Double = Double(martlet_int_setting(settings, "gtk-xft-dpi"))
    traits.dynamicTypeSize = Self.typeSize(
      forScale: portalValues["text-scaling-factor"] ?? (resolution > 0 ? resolution / 1024 / 96 : 1))
    traits.isAssisted = ["IsEnabled", "ScreenReaderEnabled"].contains { name in
      guard let value = assistance.flatMap({ g_dbus_proxy_get_cached_property($0, name) }) else { return false }
      return Self.number(taking: value) == 1
    }
  }

  /// The size whose body text is nearest to that many times the usual. A slight difference is only a monitor's.
  private static func typeSize(forScale scale: Double) -> DynamicTypeSize {
    let bodySizes: [Double] = [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53]
    return abs(scale - 1) < 0.07
      ? .large
      : zip(DynamicTypeSize.allCases, bodySizes).min { abs($0.1 - 17 * scale) < abs($1.1 - 17 * scale) }?.0 ?? .large
  }

  private func readPortal() {
    let keys: [String: [String]] = [
      "org.freedesktop.appearance": ["color-scheme", "contrast", "reduced-motion"],
      "org.gnome.desktop.a11y.interface": ["high-contrast"],
      "org.gnome.desktop.interface": ["text-scaling-factor", "enable-animations"],
    ]
    guard let portal else { return }
    let groups: OpaquePointer? = g_variant_new_array(nil, keys.keys.map { g_variant_new_string($0) }, gsize(keys.count))
    guard
      let reply = g_dbus_proxy_call_sync(
        portal, "ReadAll", g_variant_new_tuple([groups], 1), G_DBUS_CALL_FLAGS_NO_AUTO_START, 250, nil, nil)
    else { return }
    defer { g_variant_unref(reply) }
    guard String(cString: g_variant_get_type_string(reply)) == "(a{sa{sv}})",
      let all = g_variant_get_child_value(reply, 0)
    else { return }
    defer { g_variant_unref(all) }
    for (group, names) in keys {
      guard let values = g_variant_lookup_value(all, group, nil) else { continue }
      for name in names { portalValues[name] = g_variant_lookup_value(values, name, nil).flatMap(Self.number) }
      g_variant_unref(values)
    }
  }

  private static func number(taking value: OpaquePointer) -> Double? {
    defer { g_variant_unref(value) }
    return switch String(cString: g_variant_get_type_string(value)) {
    case "u": Double(g_variant_get_uint32(value))
    case "b": Double(g_variant_get_boolean(value))
    case "d": g_variant_get_double(value)
    default: nil
    }
  }
}
