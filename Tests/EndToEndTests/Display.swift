import Foundation
import Testing

/// A private X server, which is driven with real events.
final class Display {
  private let server: Program
  let environment: [String: String]

  init(height: Int = 1800) throws {
    let server = try Program([
      "Xvfb", "-displayfd", "1", "-screen", "0", "1400x\(height)x24", "-nolisten", "tcp", "-noreset",
    ])
    try #require(eventually { server.output.hasSuffix("\n") }, "\(server.errors)")
    (self.server, environment) = (server, ["DISPLAY": ":" + server.output.dropLast()])
  }

  @discardableResult func xdotool(_ arguments: String...) throws -> String {
    try run(["xdotool"] + arguments, environment: environment).output
  }

  func window(named name: String) throws -> String {
    var id = ""
    try #require(
      try eventually {
        id = try xdotool("search", "--onlyvisible", "--name", name).trimmingCharacters(in: .newlines)
        return !id.isEmpty
      })
    try xdotool("windowfocus", id)
    return id
  }

  /// The pixels of a window, or of a PNG file, as bytes of red, green and blue.
  func pixels(of window: String) throws -> Data {
    try run(["import", "-window", window, "-depth", "8", "rgb:-"], environment: environment).data
  }

  func pixels(ofFile path: String) throws -> Data { try run(["convert", path, "-depth", "8", "rgb:-"]).data }
}
