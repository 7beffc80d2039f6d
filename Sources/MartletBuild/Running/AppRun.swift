import Foundation
import MartletRequests

/// A private folder that is deleted with this object.
package final class TemporaryFolder: Sendable {
  package let url: URL = FileManager.default.temporaryDirectory.appendingPathComponent("martlet-\(UUID())")

  package init() throws { try makePrivateFolder(url) }

  deinit { try? FileManager.default.removeItem(at: url) }
}

private func makePrivateFolder(_ folder: URL) throws {
  try FileManager.default.createDirectory(
    at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
}

/// One start of a built program.
package struct AppRun: Sendable {
  package let program: URL
  package var request: RenderRequest?
  package var arguments: [String] = []
  package var variables: [String: String]
  /// Where it keeps its data. Without one, a run for a tool keeps none.
  package var dataFolder: URL?

  package init(_ program: URL, platform: String, request: RenderRequest? = nil) {
    (self.program, self.request, variables) = (program, request, [RenderRequest.platformVariable: platform])
  }

  package mutating func setLocale(_ identifier: String) {
    for name in ["LANG", "LC_ALL", "LANGUAGE"] { variables[name] = identifier.replacing("-", with: "_") }
  }

  /// With no `scratch`, it has the user's real data.
  func process(in scratch: TemporaryFolder?) throws -> Process {
    var environment: [String: String] = ProcessInfo.processInfo.environment.merging(variables) { $1 }
    if let data = dataFolder ?? scratch?.url.appendingPathComponent("data") {
      try makePrivateFolder(data)
      for name in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "CFFIXED_USER_HOME", "MARTLET_DATA"] {
        environment[name] = data.path
      }
      environment["SWIFT_DETERMINISTIC_HASHING"] = "1"
    }
    environment[RenderRequest.variable] = try request.map {
      String(decoding: try JSONEncoder().encode($0), as: UTF8.self)
    }
    let process: Process = Process()
    (process.executableURL, process.arguments, process.environment) = (program, arguments, environment)
    return process
  }

  /// Runs it with this process's output, and returns its exit status, or nil if it crashed.
  package func status() throws -> Int32? {
    let scratch: TemporaryFolder = try TemporaryFolder()
    return try withExtendedLifetime(scratch) { try process(in: scratch).status(within: nil) }
  }

  /// Has it carry out its request as one of many. An error has the last of what it said.
  /// A request with no outputs is given one, whose contents are returned.
  @discardableResult package func answer() throws -> Data {
    let scratch: TemporaryFolder = try TemporaryFolder()
    defer { withExtendedLifetime(scratch) {} }
    let (log, answer): (URL, URL) = (
      scratch.url.appendingPathComponent("log"), scratch.url.appendingPathComponent("answer")
    )
    var quiet: AppRun = self
    if request?.outputs.isEmpty == true { quiet.request?.outputs = [answer.path] }
    quiet.variables["SWIFT_BACKTRACE"] = "enable=no"
    try Data().write(to: log)
    let (process, output): (Process, FileHandle) = (try quiet.process(in: scratch), try FileHandle(forWritingTo: log))
    (process.standardInput, process.standardOutput, process.standardError) = (
      FileHandle.nullDevice, FileHandle.nullDevice, output
    )
    let limit: Double = 120 + 20 * (request?.timeout ?? 0)
    let status: Int32? = try process.status(within: limit)
    guard status != RenderRequest.finishedStatus else { return (try? Data(contentsOf: answer)) ?? Data() }
    let said: [Substring] = String(decoding: try Data(contentsOf: log).suffix(1 << 20), as: UTF8.self).split(
      separator: "\n"
    ).filter { !$0.isStackTrace }
    let ending: [String] =
      status != nil
      ? [] : [process.terminationStatus == SIGKILL ? "it was stopped after \(Int(limit)) s" : "it crashed"]
    let lines: [String] = ending + said.suffix(3).map { String($0.trimmingPrefix("martlet: ").prefix(1000)) }
    throw BuildError(lines.isEmpty ? "it ended without drawing anything" : lines.joined(separator: "\n  "))
  }
}

extension Process {
  fileprivate func status(within seconds: Double?) throws -> Int32? {
    let ended: DispatchSemaphore = DispatchSemaphore(value: 0)
    terminationHandler = { _ in ended.signal() }
    try run()
    if ended.wait(timeout: seconds.map { .now() + $0 } ?? .distantFuture) == .timedOut {
      kill(processIdentifier, SIGKILL)
      ended.wait()
    }
    return terminationReason == .exit ? terminationStatus : nil
  }
}

extension Substring {
  /// Whether this line is of the list of mangled names that follows a fatal error, and would push it out of sight.
  package var isStackTrace: Bool {
    self == "Current stack trace:" || prefixMatch(of: /\d+ +\S.* 0x[0-9a-f]{16}/) != nil
  }
}
