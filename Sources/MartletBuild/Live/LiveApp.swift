import Foundation
import MartletRequests

/// A running program, and the link to it.
@MainActor package final class LiveApp {
  package enum Event: Sendable {
    case message(FromApp, Data)
    case output(String)
    /// Its exit status, or nil if it crashed.
    case ended(Int32?)
  }

  private let process: Process
  private var link: Channel<ToApp, FromApp>?
  private var scratch: TemporaryFolder?
  private var report: ((Event) -> Void)?

  /// A preview keeps no data, and its output is reported. A whole app has the user's data, and this process's output.
  package init(_ given: AppRun, patches: [Patch], report: @escaping (Event) -> Void) throws {
    var run: AppRun = given
    run.variables[ToApp.variable] = String(decoding: try JSONEncoder().encode(patches), as: UTF8.self)
    if run.request != nil { run.variables["SWIFT_BACKTRACE"] = "enable=no" }
    scratch = run.request == nil ? nil : try TemporaryFolder()
    (process, self.report) = (try run.process(in: scratch), report)
    var ends: [Int32] = [-1, -1]
    socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
    defer { close(ends[1]) }
    process.standardInput = FileHandle(fileDescriptor: ends[1])
    // Waiting for the main queue keeps a fast app from piling up frames or output.
    link = Channel(ends[0]) { [weak self] message, bytes in
      DispatchQueue.main.sync { self?.report?(.message(message, bytes)) }
    } onClose: {
    }
    if run.request != nil { passOnOutput() }
    process.terminationHandler = { [weak self] process in
      let status: Int32? = process.terminationReason == .exit ? process.terminationStatus : nil
      DispatchQueue.main.async { self?.report?(.ended(status)) }
    }
    try process.run()
  }

  private func passOnOutput() {
    let pipe: Pipe = Pipe()
    (process.standardOutput, process.standardError) = (pipe, pipe)
    Thread.detachNewThread { [weak self] in
      while case let data = pipe.fileHandleForReading.availableData, !data.isEmpty {
        DispatchQueue.main.sync { self?.report?(.output(String(decoding: data, as: UTF8.self))) }
      }
    }
  }

  package func send(_ message: ToApp) { link?.send(message) }

  /// An app saves its data first, and is waited for.
  package func stop() {
    report = nil
    if scratch != nil, process.isRunning { kill(process.processIdentifier, SIGKILL) }
    link?.close()
    while process.isRunning { usleep(2000) }
    scratch = nil
  }
}
