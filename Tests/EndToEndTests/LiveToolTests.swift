import Foundation
import MartletRequests
import Testing

extension EndToEnd {
  /// `preview`, `inspect` and `run --watch`.
  struct LiveToolTests {
    private static let swatch = """
      import SwiftUI

      struct Swatch: View {
        @State private var taps = 0

        var body: some View {
          Color(red: taps == 0 ? 1 : 0, green: taps == 0 ? 0 : 1, blue: 0)
            .onTapGesture { taps += 1 }
        }
      }

      struct Page: View {
        var body: some View {
          Swatch()
        }
      }

      #Preview { Page() }

      """
    private static let app =
      "import SwiftUI\n@main struct Main: App { var body: some Scene { WindowGroup(\"Swatches\") { Page() } } }"

    private func count(_ color: [UInt8], in window: String, on display: Display) throws -> Int {
      let bytes = [UInt8](try display.pixels(of: window))
      return stride(from: 0, to: bytes.count - 2, by: 30).count { bytes[$0..<$0 + 3].elementsEqual(color) } * 10
    }

    private func shows(_ color: [UInt8], in window: String, on display: Display, over least: Int = 50_000) throws
      -> Bool
    {
      try eventually { try count(color, in: window, on: display) > least }
    }

    @Test func aCanvasReloadsAndSurvives() throws {
      let (display, notes) = (try Display(), try Scratch())
      let project = try Scratch(["Swatch.swift": Self.swatch])
      let environment = display.environment.merging(["MARTLET_EDITOR": "echo {file} {line} >'\(notes.path("opened"))'"])
      { $1 }
      let canvas = try Program([martlet, "preview", project.path()], environment: environment)
      let window = try display.window(named: "Previews")
      func click(_ x: Int, _ y: Int) throws {
        try display.xdotool("mousemove", "--window", window, "\(x)", "\(y)", "click", "1")
      }
      try #require(try shows([255, 0, 0], in: window, on: display), "\(canvas.errors)")
      try click(690, 300)
      try #require(try shows([0, 255, 0], in: window, on: display))

      // A new shape of body, around a view whose state must last, and lines that move.
      var source =
        "// A note.\n\n" + Self.swatch.replacing("    Swatch()", with: "    VStack { Swatch().colorInvert() }")
      try project.write(source, to: "Swatch.swift")
      try #require(try shows([255, 0, 255], in: window, on: display))

      let whole = try count([255, 0, 255], in: window, on: display)
      try project.write(source.replacing("colorInvert", with: "colourInvert"), to: "Swatch.swift")
      #expect(
        try eventually { (whole / 2..<whole - 5000).contains(try count([255, 0, 255], in: window, on: display)) })
      source = source.replacing(".colorInvert()", with: "")
      try project.write(source, to: "Swatch.swift")
      try #require(try shows([0, 255, 0], in: window, on: display))

      try click(1087, 24)
      #expect(
        try eventually {
          try click(550, 300)
          return FileManager.default.fileExists(atPath: notes.path("opened"))
        })
      #expect(
        eventually {
          (try? String(contentsOfFile: notes.path("opened"), encoding: .utf8)) == project.path("Swatch.swift") + " 9\n"
        })

      try display.xdotool("mousemove", "--window", window, "100", "600")
      // More than a body, so it starts afresh.
      try project.write(Self.swatch + "let extra = 1\n", to: "Swatch.swift")
      #expect(try eventually { try count([255, 0, 0], in: window, on: display) > 50_000 })
      #expect(
        try run([martlet, "preview", project.path(), "--select", project.path("Swatch.swift") + ":8"]).status == 0)
      #expect(try eventually { try count([255, 0, 0], in: window, on: display) < 1000 })
      #expect(canvas.process.isRunning)
    }

    @Test func aCanvasFindsANewFolderAndGoesToAProvider() throws {
      let (display, project) = (try Display(), try Scratch(["Swatch.swift": Self.swatch]))
      let canvas = try Program([martlet, "preview", project.path()], environment: display.environment)
      let window = try display.window(named: "Previews")
      try #require(try shows([255, 0, 0], in: window, on: display), "\(canvas.errors)")
      try FileManager.default.createDirectory(atPath: project.path("New"), withIntermediateDirectories: false)
      usleep(300_000)
      let source = """
        import SwiftUI
        struct Card<Footer: View>: View {
          @ViewBuilder var footer: Footer
          var body: some View { Color(red: 0, green: 0, blue: Footer.self == EmptyView.self ? 1 : 0) }
        }
        struct Old: PreviewProvider { static var previews: some View { Card { EmptyView() } } }
        """
      try project.write(source, to: "New/Old.swift")
      #expect(
        try eventually {
          try run([martlet, "preview", project.path(), "--select", project.path("New/Old.swift") + ":1"])
          usleep(500_000)
          return try count([0, 0, 255], in: window, on: display) > 50_000
        })
    }

    /// What a tool's window holds after some steps. It is given longer and longer to build.
    private func texts(_ arguments: [String], steps: [Step], on display: Display, until wanted: String) throws
      -> [String]
    {
      let folder = try Scratch()
      for seconds in [4.0, 12, 40] {
        var request = RenderRequest()
        (request.steps, request.outputs) = (
          [.sleep(seconds)] + steps.flatMap { [$0, .sleep(seconds / 8)] }, [folder.path("tree.json")]
        )
        let json = String(decoding: try JSONEncoder().encode(request), as: UTF8.self)
        try run([martlet] + arguments, environment: display.environment.merging([RenderRequest.variable: json]) { $1 })
        let data = FileManager.default.contents(atPath: folder.path("tree.json")) ?? Data()
        if let texts = try? JSONDecoder().decode(Element.self, from: data).texts, texts.contains(wanted) {
          return texts
        }
      }
      return []
    }

    @Test func aCrashIsShownWithWhatWasPrinted() throws {
      let project = try Scratch([
        "A.swift": "import SwiftUI\n#Preview { Text(\"\").onAppear { print(\"Last words\"); fatalError() } }"
      ])
      let shown = try texts(["preview", project.path()], steps: [], on: Display(), until: "The Preview Crashed")
      #expect(shown.contains { $0.hasPrefix("Last words") && $0.contains("A.swift:2: Fatal error") })
    }

    @Test func theInspectorTellsOfAView() throws {
      let source = Self.swatch.replacing("    Swatch()", with: "    Swatch().onAppear { }.padding(21)")
      let project = try Scratch([
        "Swatch.swift": source.replacing("onTapGesture", with: "onAppear"), "Main.swift": Self.app,
      ])
      let shown = try texts(["inspect", project.path()], steps: [.tap("Swatch")], on: Display(), until: "Modifiers")
      #expect(shown.contains("Swatch.swift:14") && shown.contains(".padding(21)") && shown.contains("2 layers"))
      #expect(shown.contains(["Runs", "2", "Last for", "taps", "State", "taps", "1"]), "\(shown)")
      #expect(shown.contains(["Proposed", "402 × 874", "Answered", "402 × 874"]), "\(shown)")
    }

    @Test func aWatchedAppKeepsItsState() throws {
      let (display, project) = (try Display(), try Scratch(["Swatch.swift": Self.swatch, "Main.swift": Self.app]))
      let app = try Program([martlet, "run", project.path(), "--watch"], environment: display.environment)
      let window = try display.window(named: "Swatches")
      try #require(try shows([255, 0, 0], in: window, on: display), "\(app.errors)")
      try display.xdotool("mousemove", "--window", window, "100", "100", "click", "1")
      try #require(try shows([0, 255, 0], in: window, on: display))
      try project.write(Self.swatch.replacing("blue: 0", with: "blue: 1"), to: "Swatch.swift")
      #expect(try shows([0, 255, 255], in: window, on: display))
      try project.write(Self.swatch.replacing("blue: 0", with: "blue: nothing"), to: "Swatch.swift")
      #expect(eventually { app.errors.contains("Swatch.swift:7:") })
    }
  }
}
