import Foundation

/// Lets the app save when a signal ends it. A second signal ends it at once.
package enum Termination {
  private static let wakeup: (read: Int32, write: Int32) = {
    var ends: [Int32] = [-1, -1]
    socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
    return (ends[0], ends[1])
  }()

  /// Runs first, on the main actor. An app with windows closes them here.
  nonisolated(unsafe) package static var prepare: (@MainActor () -> Void)?

  nonisolated(unsafe) private static let source: any DispatchSourceRead = {
    let source: any DispatchSourceRead = DispatchSource.makeReadSource(fileDescriptor: wakeup.read, queue: .global())
    source.setEventHandler(handler: signalArrived)
    source.resume()
    for number in [SIGTERM, SIGINT, SIGHUP] {
      var action: sigaction = sigaction()
      // A signal that the app ignores or handles is left to it.
      guard sigaction(number, nil, &action) == 0, action.__sigaction_handler.sa_handler == nil else { continue }
      action.sa_flags = Int32(bitPattern: SA_RESETHAND) | SA_RESTART
      action.__sigaction_handler.sa_handler = { number in
        withUnsafeBytes(of: number) { _ = write(Termination.wakeup.write, $0.baseAddress, $0.count) }
      }
      sigaction(number, &action, nil)
    }
    return source
  }()

  package static func watch() { _ = source }

  private static func signalArrived() {
    var received: Int32 = SIGTERM
    read(wakeup.read, &received, MemoryLayout<Int32>.size)
    let number: Int32 = received
    guard let prepare else { return saveAndEnd(by: number) }
    DispatchQueue.main.async {
      prepare()
      saveAndEnd(by: number)
    }
  }

  private static func saveAndEnd(by number: Int32) {
    Autosave.flush()
    fflush(nil)
    var signals: sigset_t = sigset_t()
    sigaddset(&signals, number)
    pthread_sigmask(SIG_UNBLOCK, &signals, nil)
    raise(number)
  }
}
