import MartletTesting
import SwiftUI
import Synchronization
import Testing

@MainActor @Suite(.timeLimit(.minutes(15))) struct AsyncImageTests {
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
