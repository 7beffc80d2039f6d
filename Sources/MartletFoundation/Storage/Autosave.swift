import Foundation
import MartletSupport
import Synchronization

/// Something with changes that are not yet on disk.
package protocol Autosaving: AnyObject {
  func autosave() throws
}

/// Saves changes soon after they are made, and before the process ends. A save that fails is tried again.
package enum Autosave {
  private struct Job: @unchecked Sendable {
    let subject: any Autosaving
    let queue: DispatchQueue
    var failures: Int = 0
    var isScheduled: Bool = false
  }

  private static let delay: TimeInterval = 0.4
  private static let jobs: Mutex<[ObjectIdentifier: Job]> = Mutex([:])
  private static let queueKey: DispatchSpecificKey<ObjectIdentifier> = DispatchSpecificKey()
  private static let flushesAtExit: Int32 = atexit { Autosave.flush() }

  /// Told of the first failure in a row, and of each when the app is about to end.
  @MainActor package static var onFailure: ((any Error) -> Void)?

  /// Told when what a view shows cannot be read.
  @MainActor package static var onReadFailure: ((any Error) -> Void)?

  /// Keeps `subject` alive until it has saved, which it does on `queue`.
  package static func schedule(_ subject: any Autosaving, on queue: DispatchQueue) {
    _ = flushesAtExit
    Termination.watch()
    queue.setSpecific(key: queueKey, value: queue.identity)
    schedule(Job(subject: subject, queue: queue), after: delay)
  }

  private static func schedule(_ job: Job, after seconds: TimeInterval) {
    let key: ObjectIdentifier = ObjectIdentifier(job.subject)
    guard jobs.withLock({ !exchange(&$0[key, default: job].isScheduled, with: true) }) else { return }
    job.queue.asyncAfter(deadline: .now() + seconds) {
      jobs.withLock { $0[key]?.isScheduled = false }
      run(key, isLastChance: false)
    }
  }

  private static func run(_ key: ObjectIdentifier, isLastChance: Bool) {
    guard var job = jobs.withLock({ $0.removeValue(forKey: key) }) else { return }
    do { try job.subject.autosave() } catch {
      Diagnostics.report("changes could not be saved: \(error.localizedDescription)")
      if job.failures == 0 || isLastChance { DispatchQueue.main.async { onFailure?(error) } }
      (job.failures, job.isScheduled) = (job.failures + 1, false)
      jobs.withLock { [job] in $0[key] = job }
      schedule(job, after: min(Double(job.failures), 10))
    }
  }

  /// Saves everything now, and returns whether that worked. A queue that is stuck is waited for only so long.
  @discardableResult package static func flush() -> Bool {
    let group: DispatchGroup = DispatchGroup()
    for (key, job) in jobs.withLock({ $0 }) {
      let isHere: Bool =
        DispatchQueue.getSpecific(key: queueKey) == job.queue.identity || (job.queue.isMain && Thread.isMainThread)
      if isHere { run(key, isLastChance: true) } else { job.queue.async(group: group) { run(key, isLastChance: true) } }
    }
    return group.wait(timeout: .now() + 30) == .success && jobs.withLock { $0.values.allSatisfy { $0.failures == 0 } }
  }
}

extension DispatchQueue {
  /// `DispatchQueue.main` is a new object each time.
  package var isMain: Bool { label == DispatchQueue.main.label }

  fileprivate var identity: ObjectIdentifier { isMain ? ObjectIdentifier(DispatchQueue.self) : ObjectIdentifier(self) }
}
