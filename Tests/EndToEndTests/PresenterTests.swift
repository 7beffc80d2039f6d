import Foundation
import Testing

extension EndToEnd {
  struct PresenterTests {
    private let gallery = repository.appendingPathComponent("Examples/Gallery").path

    private func libraries(of window: String, on display: Display) throws -> String {
      let process = try display.xdotool("getwindowpid", window).dropLast()
      return try run(["cat", "/proc/\(process)/maps"]).output
    }

    /// Mesa's software GL stands in for a GPU, which an earlier launch is said to have found.
    @Test func theGPUPainterDrawsTheGalleryAsCairoDoes() throws {
      let (display, folder) = (try Display(height: 2300), try Scratch(name: "gpu"))
      let cache = repository.appendingPathComponent(".build/test-cache/martlet/gpu")
      try FileManager.default.createDirectory(at: cache, withIntermediateDirectories: true)
      let note = cache.appendingPathComponent("display" + (display.environment["DISPLAY"] ?? ""))
      try Data("hardware\n".utf8).write(to: note)
      defer { try? FileManager.default.removeItem(at: note) }

      let app = try Program([martlet, "run", gallery], environment: display.environment)
      let window = try display.window(named: "^Gallery$")
      try display.xdotool("windowsize", window, "440", "2300")
      let options = ["--size", "440x2300", "--scale", "1", "-o", folder.path("cairo.png")]

      func expectSamePicture(as expected: Data, _ page: String) throws {
        var apart = 0
        try display.xdotool("mousemove", "1399", "0")
        let isSame = try eventually {
          let shown = try display.pixels(of: window)
          apart = shown.count == expected.count ? count(of: shown, farFrom: expected) : .max
          // Corners are circular there, and what is scaled is stretched rather than drawn again.
          return apart < 2000
        }
        try #require(isSame, "\(page): \(apart) values differ. \(app.errors)")
      }

      let links = try render(gallery, options).descendants
      let contents = try display.pixels(ofFile: folder.path("cairo.png"))
      for page in [
        "Form", "Rich Text", "Lazy Views", "Shapes", "Styles", "Glass", "Filters", "Canvas", "Charts", "Pictures",
      ] {
        try expectSamePicture(as: contents, "Gallery")
        let frame = try #require(links.first { $0.text == page }).frame
        try display.xdotool("mousemove", "200", "\(Int(frame[1] + frame[3] / 2))", "click", "1")
        _ = try render(gallery, options, steps: ["tap " + page])
        try expectSamePicture(as: display.pixels(ofFile: folder.path("cairo.png")), page)
        try display.xdotool("mousemove", "38", "30", "click", "1")
      }
      #expect(try libraries(of: window, on: display).contains(/_dri.so|libgallium/))
    }

    private func count(of shown: Data, farFrom expected: Data) -> Int {
      let (shown, expected) = ([UInt8](shown), [UInt8](expected))
      return stride(from: 0, to: shown.count, by: 1320).reduce(0) { total, start in
        let row = start..<min(start + 1320, shown.count)
        return total + (shown[row] == expected[row] ? 0 : row.count { abs(Int(shown[$0]) - Int(expected[$0])) > 16 })
      }
    }

    @Test func aPlainWindowLoadsLittleAndIsDrawnAgainWhenItComesBack() throws {
      let source = """
        import SwiftUI
        @main struct Plain: App {
          var body: some Scene { WindowGroup("Plain") { Color(red: 1, green: 0, blue: 0).ignoresSafeArea() } }
        }
        """
      let (display, project) = (try Display(), try Scratch(["Plain.swift": source]))
      let app = try Program([martlet, "run", project.path()], environment: display.environment)
      let window = try display.window(named: "^Plain$")
      func isRed() throws -> Bool {
        let command = ["import", "-window", window, "-crop", "1x1+200+400", "-depth", "8", "rgb:-"]
        return try run(command, environment: display.environment).data == Data([255, 0, 0])
      }
      try #require(try eventually(isRed))
      try display.xdotool("windowunmap", "--sync", window, "windowmap", "--sync", window)
      #expect(try eventually(isRed))
      #expect(app.errors == "")
      let loaded = try libraries(of: window, on: display)
      #expect(loaded.contains("libgtk") && !loaded.contains(/Networking|_dri.so|libgallium/))
    }
  }
}
