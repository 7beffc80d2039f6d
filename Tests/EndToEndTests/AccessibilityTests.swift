import Foundation
import Testing

/// A session bus on which assistive technology is running, and a client of AT-SPI.
final class ScreenReader {
  private let bus: Program
  private let runtime: Scratch
  let environment: [String: String]

  private static let prelude = """
    import fnmatch, pyatspi, time
    from gi.repository import GLib
    def walk(node):
        node.clearCache()
        yield node
        for child in node:
            if child: yield from walk(child)
    def find(name, role=None, state=None):
        for _ in range(600):
            while GLib.MainContext.default().iteration(False): pass
            try:
                for node in walk(pyatspi.Registry.getDesktop(0)):
                    if fnmatch.fnmatchcase(node.name, name) and role in (None, node.getRoleName()) and (state is None or node.getState().contains(state)): return node
            except (GLib.Error, IndexError): pass
            time.sleep(0.1)
        raise SystemExit(f'no {name} in {[(n.getRoleName(), n.name) for n in walk(pyatspi.Registry.getDesktop(0))]}')
    def press(name, role=None): find(name, role, pyatspi.STATE_SENSITIVE).queryAction().doAction(0)

    """

  init(on display: Display) throws {
    runtime = try Scratch(name: "runtime")
    var variables = display.environment.merging(["GSETTINGS_BACKEND": "memory", "XDG_RUNTIME_DIR": runtime.path()]) {
      $1
    }
    let bus = try Program(["dbus-daemon", "--session", "--nofork", "--print-address"], environment: variables)
    try #require(eventually { bus.output.hasSuffix("\n") }, "\(bus.errors)")
    (variables["DBUS_SESSION_BUS_ADDRESS"], variables["GTK_A11Y"]) = (String(bus.output.dropLast()), "atspi")
    (self.bus, environment) = (bus, variables)
    let enabling = try run(
      [
        "dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set",
        "string:org.a11y.Status", "string:IsEnabled", "variant:boolean:true",
      ],
      environment: variables)
    try #require(enabling.status == 0, "\(enabling.errors)")
  }

  @discardableResult func perform(_ script: String) throws -> String {
    let result = try run(["/usr/bin/python3", "-c", Self.prelude + script], environment: environment)
    try #require(result.status == 0, "\(result.errors)")
    return result.output
  }
}

extension EndToEnd {
  struct AccessibilityTests {
    @Test func aTripIsAddedAndCompletedThroughATSPIAlone() throws {
      let display = try Display()
      let reader = try ScreenReader(on: display)
      let app = try Program([martlet, "run", wishlist], environment: reader.environment)
      _ = try display.window(named: "^Wishlist$")
      try reader.perform(
        """
        press('Add Trip')
        find('Name', 'text').queryEditableText().setTextContents('Lisbon')
        press('Save')
        press('Lisbon', 'push button')
        press('Add the First Activity')
        find('New Activity', 'text').queryEditableText().setTextContents('Ride a tram')
        press('Done')
        press('Ride a tram', 'push button')
        find('Ride a tram', state=pyatspi.STATE_SELECTED)
        find('100%', 'label')
        """)
      #expect(app.errors == "")
    }

    @Test func controlsHaveRolesValuesStatesActionsAndFocus() throws {
      let program = """
        import SwiftUI
        @main struct Controls: App {
          @State var level = 2.0
          @State var isOn = false
          @State var secret = "hunter2"
          @State var long = String(repeating: "123456789\\n", count: 10_000)
          var body: some Scene {
            WindowGroup("Controls") {
              Toggle("Lamp", isOn: $isOn).accessibilityHint("Lights the room")
              Slider(value: $level, in: 0...10) { Text("Level") }
              ProgressView("Share", value: level, total: 10)
              SecureField("Secret", text: $secret)
              TextEditor(text: $long).accessibilityLabel("Long")
              Text(verbatim: "\\(secret) \\(long.count)")
              Text("at \\(Int(level))").accessibilityAddTraits(.isHeader).accessibilityAction(named: "Reset") { level = 0 }
              Button("Off") {}.disabled(true).frame(width: 100, height: 40)
            }
          }
        }
        """
      let (display, project) = (try Display(), try Scratch(["Controls.swift": program]))
      let reader = try ScreenReader(on: display)
      let app = try Program([martlet, "run", project.path()], environment: reader.environment)
      _ = try display.window(named: "^Controls$")
      try display.xdotool("key", "Tab", "space")
      let output = try reader.perform(
        """
        find('Lamp', 'check box', pyatspi.STATE_CHECKED)
        print(find('Lamp', state=pyatspi.STATE_FOCUSED).description)
        find('Level', 'slider').queryValue().currentValue = 7
        find('at 7', 'heading')
        print(round(find('Share', 'progress bar').queryValue().currentValue, 2))
        find('Secret').queryEditableText().insertText(7, 'x', 1)
        find('Secret').queryEditableText().deleteText(0, 1)
        find('Long').queryEditableText().deleteText(0, 1)
        find('unter2x 99999')
        press('Reset')
        find('at 0')
        print('unter2' in find('Secret').queryText().getText(0, -1), find('Off').getState().contains(pyatspi.STATE_SENSITIVE))
        print(find('Lamp').queryComponent().getExtents(pyatspi.WINDOW_COORDS).width)
        """)
      #expect(output == "Lights the room\n0.7\nFalse False\n402\n" && app.errors == "", "\(output) \(app.errors)")
    }

    /// The screen reader only watches.
    @Test func aTripIsAddedAndCompletedByKeyboardAlone() throws {
      let display = try Display()
      let reader = try ScreenReader(on: display)
      let app = try Program([martlet, "run", wishlist], environment: reader.environment)
      _ = try display.window(named: "^Wishlist$")
      func key(_ keys: String, reaching name: String) throws {
        for key in keys.split(separator: " ") { try display.xdotool("key", String(key)) }
        try reader.perform("find('\(name)', state=pyatspi.STATE_FOCUSED)")
      }
      try key("Tab", reaching: "Add Trip")
      try key("Return", reaching: "Name")
      try display.xdotool("type", "Lisbon")
      try key("Return", reaching: "Add Trip")
      try key("Tab", reaching: "Lisbon*")
      try key("Return Tab Tab Tab Tab", reaching: "Add the First Activity")
      try key("space", reaching: "New Activity")
      try display.xdotool("type", "Ride a tram\n")
      try key("ctrl+Return Tab Tab Tab Tab", reaching: "Ride a tram")
      try display.xdotool("key", "space")
      try reader.perform("find('100%')")
      #expect(app.errors == "")
    }
  }
}
