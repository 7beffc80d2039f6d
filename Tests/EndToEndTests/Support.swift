import Foundation
import Testing

let repository = URL(fileURLWithPath: #filePath).appendingPathComponent("../../..").standardized
let wishlist = repository.appendingPathComponent("Examples/Wishlist").path
/// The installation that `make test` lays out.
let martlet = repository.appendingPathComponent(".build/stage/bin/martlet").path

/// These tests start compilers and display servers, so they take turns.
@Suite(.serialized) enum EndToEnd {}

/// A folder that is deleted with this object. Its name has what careless quoting trips on.
final class Scratch: Sendable {
  let url: URL

  init(_ files: [String: String] = [:], name: String = "é \"test\" ") throws {
    url = FileManager.default.temporaryDirectory.appendingPathComponent(name + UUID().uuidString.prefix(8))
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    for (name, text) in files { try write(text, to: name) }
  }

  deinit { try? FileManager.default.removeItem(at: url) }

  func path(_ name: String = "") -> String { url.appendingPathComponent(name).path }

  func write(_ text: String, to name: String) throws {
    let file = url.appendingPathComponent(name)
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: file)
  }
}

/// A program that is stopped, if it is still running, when this object goes.
final class Program {
  let process = Process()
  private let logs: Scratch

  /// It has no display, no session bus and no cache or data of the user's, unless `environment` says otherwise.
  init(_ arguments: [String], in folder: String? = nil, environment: [String: String] = [:]) throws {
    logs = try Scratch(["out": "", "err": ""])
    var variables = ProcessInfo.processInfo.environment
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "GSK_RENDERER", "GTK_THEME", "GDK_SCALE", "GDK_BACKEND"] {
      variables[name] = nil
    }
    variables["XDG_CACHE_HOME"] = repository.appendingPathComponent(".build/test-cache").path
    variables["XDG_DATA_HOME"] = logs.path("data")
    (variables["LC_ALL"], variables["DBUS_SESSION_BUS_ADDRESS"], variables["GTK_A11Y"]) = (
      "C.UTF-8", "disabled:", "none"
    )
    process.environment = variables.merging(environment) { $1 }
    (process.executableURL, process.arguments) = (URL(fileURLWithPath: "/usr/bin/env"), arguments)
    process.currentDirectoryURL = folder.map { URL(fileURLWithPath: $0) } ?? logs.url
    (process.standardOutput, process.standardError) = (
      FileHandle(forWritingAtPath: logs.path("out")), FileHandle(forWritingAtPath: logs.path("err"))
    )
    try process.run()
  }

  deinit {
    // A child starts with this thread's signal mask, which blocks the gentler signals.
    if process.isRunning { kill(process.processIdentifier, SIGKILL) }
  }

  var status: Int32 { process.terminationStatus }
  var data: Data { FileManager.default.contents(atPath: logs.path("out")) ?? Data() }
  var output: String { String(decoding: data, as: UTF8.self) }
  var errors: String {
    String(decoding: FileManager.default.contents(atPath: logs.path("err")) ?? Data(), as: UTF8.self)
  }
}

@discardableResult func run(_ arguments: [String], in folder: String? = nil, environment: [String: String] = [:]) throws
  -> Program
{
  let program = try Program(arguments, in: folder, environment: environment)
  program.process.waitUntilExit()
  return program
}

/// Polls, for far longer than any machine should need, until a condition holds.
func eventually(_ condition: () throws -> Bool) rethrows -> Bool {
  let deadline = Date() + 90
  while Date() < deadline {
    if try condition() { return true }
    Thread.sleep(forTimeInterval: 0.05)
  }
  return false
}

struct Element: Decodable {
  let role: String
  let frame: [Double]
  let text: String?
  let value: String?
  let children: [Element]?

  var descendants: [Element] { (children ?? []).flatMap { [$0] + $0.descendants } }
  var texts: [String] { descendants.compactMap(\.text) }
}

/// Renders a project after some steps, and returns what is then perceivable.
func render(_ path: String, _ options: [String] = [], steps: [String] = [], command: String = martlet) throws -> Element
{
  let folder = try Scratch()
  let result = try run(
    [command, "render", path, "-o", folder.path("tree.json")] + options + steps.flatMap { ["--step", $0] })
  try #require(result.status == 0 && result.errors == "", "\(result.errors)")
  return try JSONDecoder().decode(Element.self, from: Data(contentsOf: URL(fileURLWithPath: folder.path("tree.json"))))
}
