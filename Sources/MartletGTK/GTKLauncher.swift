import CGTK
import MartletControls
import MartletSupport

/// Starts GTK, and gives an app its windows. `MartletApp` finds this type by its name.
@MainActor package final class GTKLauncher: WindowSystem, WindowPresenter {
  private let application: Application
  private let appName: String
  private var windows: [ObjectIdentifier: GTKWindow] = [:]

  private init(_ application: Application, appName: String) {
    (self.application, self.appName) = (application, appName)
  }

  package static func run(_ application: Application, appName: String) {
    let launcher: GTKLauncher = GTKLauncher(application, appName: appName)
    // Each frame frees what the next one needs. Handed back to the system, that would be faulted in again.
    mallopt(M_MMAP_THRESHOLD, 4 << 20)
    mallopt(M_TRIM_THRESHOLD, 16 << 20)
    withEnvironment(Acceleration.variables) {
      g_set_prgname(appName)
      gtk_disable_setlocale()
      withEnvironment(WidgetTheme.postponing) {
        guard gtk_init_check() != 0, gtk_settings_get_default() != nil else {
          Diagnostics.fail("there is no display to open a window on. `martlet render` draws the app without one.")
        }
      }
      WidgetTheme.loadWhenNeeded()
      Desktop.shared.apply(to: &application.traits)
      application.launch(in: launcher)
    }
    for url in CommandLine.arguments.dropFirst().compactMap(url) { application.deliver(url) }
    MainLoop.attach()
    MainLoop.after(seconds: 0.5) {
      Acceleration.refresh(isWayland: gdk_display_get_default().typeName == "GdkWaylandDisplay")
    }
    while !launcher.windows.isEmpty { g_main_context_iteration(nil, 1) }
    application.quit()
  }

  private static func url(from argument: String) -> URL? {
    FileManager.default.fileExists(atPath: argument)
      ? URL(fileURLWithPath: argument) : URL(string: argument).flatMap { $0.scheme == nil ? nil : $0 }
  }

  /// The variables are put back afterwards, so that programs which the app starts do not inherit them.
  private static func withEnvironment(_ variables: [String: String], _ body: () -> Void) {
    let before: [(String, String?)] = variables.keys.map { ($0, getenv($0).map { String(cString: $0) }) }
    for (name, value) in variables { setenv(name, value, 1) }
    body()
    for (name, value) in before { _ = value.map { setenv(name, $0, 1) } ?? unsetenv(name) }
  }

  package func show(_ window: AppWindow) {
    let shown: GTKWindow =
      windows[ObjectIdentifier(window)]
      ?? GTKWindow(window, appName: appName) { [application] in application.close(window) }
    windows[ObjectIdentifier(window)] = shown
    // Its first update may have closed it.
    if application.windows.contains(where: { $0 === window }) { shown.present() } else { remove(window) }
  }

  package func remove(_ window: AppWindow) {
    windows.removeValue(forKey: ObjectIdentifier(window))?.close()
    g_main_context_wakeup(nil)
  }
}
