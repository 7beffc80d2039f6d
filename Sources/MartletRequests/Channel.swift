import Foundation
import Synchronization

/// One end of a socket between a tool and the app that it runs. A message is JSON, and may have bytes after it.
package final class Channel<Outgoing: Encodable, Incoming: Decodable & Sendable>: Sendable {
  private let socket: Mutex<FileHandle>

  /// Both closures run on a thread of the link's own. The sender waits while `receive` does.
  package init(
    _ descriptor: Int32, receive: @escaping @Sendable (Incoming, Data) -> Void, onClose: @escaping @Sendable () -> Void
  ) {
    let handle: FileHandle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    socket = Mutex(handle)
    Thread.detachNewThread {
      func read(_ count: Int) -> Data? {
        var data: Data = Data(count: count)
        var done: Int = 0
        while done < count {
          let more: Int = data.withUnsafeMutableBytes {
            recv(handle.fileDescriptor, $0.baseAddress! + done, count - done, 0)
          }
          guard more > 0 || (more < 0 && errno == EINTR) else { return nil }
          done += max(more, 0)
        }
        return data
      }
      func part() -> Data? { read(8).flatMap { read($0.withUnsafeBytes { $0.loadUnaligned(as: Int.self) }) } }
      while let json = part(), let bytes = part() {
        if let message = try? JSONDecoder().decode(Incoming.self, from: json) { receive(message, bytes) }
      }
      onClose()
    }
  }

  /// A message to an end that has gone is dropped.
  package func send(_ message: Outgoing, bytes: Data = Data()) {
    let encoder: JSONEncoder = JSONEncoder()
    guard let json = try? encoder.encode(message) else { return }
    socket.withLock { handle in
      for part in [json, bytes].flatMap({ [withUnsafeBytes(of: $0.count) { Data($0) }, $0] }) {
        var done: Int = 0
        while done < part.count {
          let more: Int = part.withUnsafeBytes {
            Glibc.send(handle.fileDescriptor, $0.baseAddress! + done, part.count - done, Int32(MSG_NOSIGNAL))
          }
          guard more > 0 || errno == EINTR else { return }
          done += max(more, 0)
        }
      }
    }
  }

  /// The other end takes this as the order to quit.
  package func close() { socket.withLock { _ = shutdown($0.fileDescriptor, Int32(SHUT_WR)) } }
}
