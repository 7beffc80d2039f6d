import Glibc
import MartletTesting
import SwiftUI
import Synchronization
import Testing

/// Gives one answer to every request on a port of its own. With no answer, it waits for the client to hang up.
private final class Server: Sendable {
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

@MainActor @Suite(.timeLimit(.minutes(3))) struct AsyncImageTests {
  private let red = picture { Color.pureRed }.png

  private func host(_ url: Box<URL?>) -> ViewHost {
    show(40, 40) {
      AsyncImage(url: url.value) { phase in
        if let image = phase.image { image } else { Text(phase.error == nil ? "empty" : "failed") }
      }
    }
  }

  @Test func anImageArrivesFromTheWebOrAFile() async throws {
    let (server, folder) = (try Server(body: red), try Scratch())
    try folder.write(picture { Color.pureBlue }.png, to: "a b")
    let url = Box<URL?>(server.url)
    let host = host(url)
    #expect(host.texts == ["empty"])
    await host.finishTasks(timeout: .seconds(120))
    #expect(host.picture[5, 5] == 0xFF0000)
    url.value = folder.url.appendingPathComponent("a b")
    #expect(host.texts == ["empty"])
    await host.finishTasks(timeout: .seconds(120))
    #expect(host.picture[5, 5] == 0x0000FF)
    #expect(server.events.withLock { $0 } == ["asked"])
  }

  @Test func aLargeDownloadArrivesWhole() async throws {
    let folder = try Scratch()
    try folder.run("convert", "-size", "700x700", "-seed", "1", "xc:", "+noise", "Random", "-depth", "8", "noise.png")
    let server = try Server(body: folder.read("noise.png"))
    let image = try #require(UIImage(contentsOfFile: folder.path("noise.png")))
    let host = show(700, 700) { AsyncImage(url: server.url) }
    await host.finishTasks(timeout: .seconds(120))
    #expect(host.picture.ink > 200_000 && host.picture == show(700, 700) { Image(uiImage: image) }.picture)
  }

  @Test func whatIsNoImageFails() async throws {
    let servers = [
      try Server(status: 404, body: red), try Server(body: Data("<html>".utf8)), try Server(body: red.dropLast(40)),
    ]
    for url in servers.map(\.url) + [URL(fileURLWithPath: "/no such file")] {
      let host = host(Box(url))
      await host.finishTasks(timeout: .seconds(120))
      #expect(host.texts == ["failed"], "\(url)")
    }
    withExtendedLifetime(servers) {}
  }

  @Test func aDownloadStopsWhenItIsNoLongerWanted() async throws {
    let server = try Server(body: nil)
    let url = Box<URL?>(server.url)
    let host = host(url)
    host.update()
    try await server.wait(for: "asked")
    url.value = nil
    host.update()
    try await server.wait(for: "hung up")
    #expect(host.texts == ["empty"])
  }
}
