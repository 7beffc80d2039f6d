import Foundation
import FoundationNetworking
import MartletCore
import MartletSupport
import Synchronization

/// `AsyncImage` finds this by name.
package enum HTTPDownloader: Downloader {
  /// Far above any photo.
  private static let byteLimit: Int = 200_000_000
  private static let receiver: Receiver = Receiver()
  /// It keeps no cookies on disk.
  private static let session: URLSession = {
    let configuration: URLSessionConfiguration = .ephemeral
    // With a cache, it would hold a second copy of every download.
    configuration.urlCache = nil
    return URLSession(configuration: configuration, delegate: receiver, delegateQueue: nil)
  }()

  package static func data(from url: URL) async throws -> StoredData {
    guard ["http", "https", "data"].contains(url.scheme?.lowercased()) else { throw URLError(.unsupportedURL) }
    let task: URLSessionDataTask = session.dataTask(with: url)
    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        receiver.downloads.withLock { $0[task.taskIdentifier] = (StoredData.Writer(), continuation) }
        if Task.isCancelled { receiver.finish(task, error: CancellationError()) } else { task.resume() }
      }
    } onCancel: {
      receiver.finish(task, error: CancellationError())
    }
  }

  private final class Receiver: NSObject, URLSessionDataDelegate, Sendable {
    let downloads: Mutex<[Int: (data: StoredData.Writer, continuation: CheckedContinuation<StoredData, any Error>)]> =
      Mutex([:])

    func finish(_ task: URLSessionTask, error: (any Error)?) {
      guard let (data, continuation) = downloads.withLock({ $0.removeValue(forKey: task.taskIdentifier) }) else {
        return
      }
      guard let error else { return continuation.resume(with: Result { try StoredData(data) }) }
      task.cancel()
      continuation.resume(throwing: error)
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
      let count: Int? = downloads.withLock {
        $0[dataTask.taskIdentifier]?.data.append(data)
        return $0[dataTask.taskIdentifier]?.data.count
      }
      if count ?? 0 > byteLimit { finish(dataTask, error: URLError(.dataLengthExceedsMaximum)) }
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
      let isRefused: Bool = (task.response as? HTTPURLResponse).map { $0.statusCode >= 400 } ?? false
      finish(task, error: error ?? (isRefused ? URLError(.badServerResponse) : nil))
    }
  }
}
