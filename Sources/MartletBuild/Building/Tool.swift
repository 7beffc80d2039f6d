import Foundation
import MartletRequests
import MartletSupport

/// Where builds and fetched packages are kept.
let cacheFolder: URL = userFolder("XDG_CACHE_HOME", orInHome: ".cache").appendingPathComponent("martlet")

struct ToolResult {
  let succeeded: Bool
  let output: String
  let errors: String
}

/// Runs a program from the PATH, after any `NAME=value` words. With `mergesOutput`, all that it says is in `errors`.
func runTool(_ arguments: [String], in folder: URL, mergesOutput: Bool = false) throws -> ToolResult {
  let (process, pipe): (Process, Pipe) = (Process(), Pipe())
  // Errors go to a file, as reading two pipes needs two threads.
  let log: URL = folder.appendingPathComponent(".errors-\(UUID())")
  try Data().write(to: log)
  let errors: FileHandle = try FileHandle(forUpdating: log)
  unlink(log.path)
  (process.executableURL, process.arguments, process.currentDirectoryURL) = (
    URL(fileURLWithPath: "/usr/bin/env"), arguments, folder
  )
  (process.standardInput, process.standardOutput, process.standardError) = (
    FileHandle.nullDevice, mergesOutput ? errors : pipe, errors
  )
  try process.run()
  let output: Data = mergesOutput ? Data() : pipe.fileHandleForReading.readDataToEndOfFile()
  process.waitUntilExit()
  try errors.seek(toOffset: 0)
  return ToolResult(
    succeeded: process.terminationStatus == 0, output: String(decoding: output, as: UTF8.self),
    errors: String(decoding: errors.readDataToEndOfFile(), as: UTF8.self).trimmingCharacters(in: .newlines))
}

/// Replaces this process with a program, which passes on its signals and its exit status as they are.
package func become(_ program: URL, arguments: [String], platform: String) throws -> Never {
  setenv(RenderRequest.platformVariable, platform, 1)
  execv(program.path, ([program.path] + arguments).map { strdup($0) } + [nil])
  throw BuildError("\(program.path): \(String(cString: strerror(errno)))")
}
