import Foundation
import MartletBuild

/// Opens the user's editor at a line.
enum Editor {
  /// Returns false if none is set.
  @discardableResult static func open(_ view: WrittenView) -> Bool {
    let variables: [String: String] = ProcessInfo.processInfo.environment
    guard let given = ["MARTLET_EDITOR", "VISUAL"].compactMap({ variables[$0] }).first(where: { !$0.isEmpty }) else {
      return false
    }
    let name: String = URL(fileURLWithPath: String(given.prefix { $0 != " " })).lastPathComponent
    let place: String =
      given.contains("{file}")
      ? ""
      : ["code", "codium", "cursor"].contains(name)
        ? " -g {file}:{line}" : ["zed", "subl"].contains(name) ? " {file}:{line}" : " +{line} {file}"
    let process: Process = Process()
    // The path reaches the shell as an argument, never as part of its command.
    let command: String = (given + place).replacing(/["']?\{file\}["']?/, with: "\"$1\"").replacing(
      "{line}", with: "\(view.lines.lowerBound)")
    (process.executableURL, process.arguments) = (URL(fileURLWithPath: "/bin/sh"), ["-c", command, "sh", view.path])
    return (try? process.run()) != nil
  }
}
