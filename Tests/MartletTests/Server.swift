import Foundation
import Glibc
import Synchronization
import Testing

/// Gives one answer to every request on a port of its own. With no answer, it waits for the client to hang up.
final class Server: Sendable {
  let url: URL
  let events = Mutex<[String]>([])
  private let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)

  init(status: Int = 200, body: Data?) throws {
    var address = sockaddr_in(
      sin_family: sa_family_t(AF_INET), sin_port: 0, sin_addr: in_addr(s_addr: inet_addr("127.0.0.1")),
      sin_zero: (0, 0, 0, 0, 0, 0, 0, 0))
    var length = socklen_t(MemoryLayout<sockaddr_in>.size)
    let failures = withUnsafeMutableBytes(of: &address) { [listener] in
      let raw = $0.baseAddress?.assumingMemoryBound(to: sockaddr.self)
      return bind(listener, raw, length) + listen(listener, 8) + getsockname(listener, raw, &length)
    }
    try #require(failures == 0)
    url = try #require(URL(string: "http://127.0.0.1:\(address.sin_port.bigEndian)/picture"))
    Thread.detachNewThread { [weak self, listener] in
      while case let client = accept(listener, nil, nil), client >= 0 {
        var buffer = [UInt8](repeating: 0, count: 4096)
        _ = read(client, &buffer, buffer.count)
        self?.events.withLock { $0.append("asked") }
        if let body {
          let reply =
            Array("HTTP/1.1 \(status) X\r\nConnection: close\r\nContent-Length: \(body.count)\r\n\r\n".utf8) + body
          _ = send(client, reply, reply.count, Int32(MSG_NOSIGNAL))
        } else if read(client, &buffer, buffer.count) <= 0 {
          self?.events.withLock { $0.append("hung up") }
        }
        close(client)
      }
      close(listener)
    }
  }

  deinit { shutdown(listener, Int32(SHUT_RDWR)) }

  func wait(for event: String) async throws {
    while !events.withLock({ $0.contains(event) }) { try await Task.sleep(for: .milliseconds(10)) }
  }
}
