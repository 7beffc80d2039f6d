import Foundation
import Synchronization

extension Array where Element: Sendable {
  /// Works on all cores.
  package func concurrentMap<Value: Sendable>(_ transform: @Sendable (Element) throws -> Value) -> [Result<
    Value, any Error
  >] {
    let results: Mutex<[Result<Value, any Error>?]> = Mutex(map { _ in nil })
    DispatchQueue.concurrentPerform(iterations: count) { index in
      let result: Result<Value, any Error> = Result { try transform(self[index]) }
      results.withLock { $0[index] = result }
    }
    return results.withLock { $0.compactMap { $0 } }
  }
}
