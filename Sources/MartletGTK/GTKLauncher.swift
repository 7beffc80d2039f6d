import CGTK
import MartletCore
import MartletSupport

/// Starts GTK and runs its main loop. `MartletApp` finds this type by its name.
package enum GTKLauncher: WindowSystem {
  package static func run(_ graph: ViewGraph, appName: String) {
    // The picture is a long-lived Cairo node, which GL renderers would show stale, and probing for GL slows the launch.
    let hasDisableVariable: Bool = gtk_get_minor_version() >= 16
    let window: GTKWindow = withEnvironment([
      "GSK_RENDERER": "cairo",
      hasDisableVariable ? "GDK_DISABLE" : "GDK_DEBUG": hasDisableVariable ? "gl,vulkan" : "gl-disable",
    ]) {
      g_set_prgname(appName)
      gtk_disable_setlocale()
      guard gtk_init_check() != 0 else {
        Diagnostics.fail("there is no display to open a window on. `martlet render` draws the app without one.")
      }
      return GTKWindow(graph, title: appName)
    }
    MainLoop.run(while: { window.isOpen }, isAwaitingFrame: { window.isAwaitingFrame })
    graph.close()
  }

  /// The variables are put back afterwards, so that programs which the app starts do not inherit them.
  private static func withEnvironment<Result>(_ variables: [String: String], _ body: () -> Result) -> Result {
    let before: [String: String] = ProcessInfo.processInfo.environment
    for (name, value) in variables { setenv(name, value, 1) }
    defer { for name in variables.keys { _ = before[name].map { setenv(name, $0, 1) } ?? unsetenv(name) } }
    return body()
  }
}
