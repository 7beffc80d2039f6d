import MartletControls
import MartletRequests
import MartletSupport

/// Carries out a `martlet render` request inside the app.
@MainActor package enum Renderer {
  package static func render(_ scene: some Scene, _ request: RenderRequest, traits defaults: WindowTraits) async throws
  {
    var traits: WindowTraits = defaults
    traits.dynamicTypeSize = DynamicTypeSize.allCases[request.typeSize]
    traits.safeArea = EdgeInsets(top: request.safeTop, leading: 0, bottom: request.safeBottom, trailing: 0)
    (traits.colorScheme, traits.contrast) = (
      request.isDark ? .dark : .light, request.hasIncreasedContrast ? .increased : .standard
    )
    traits.reducesMotion = request.reducesMotion
    let host: ViewHost = ViewHost(scene, traits: traits, now: request.now ?? Date(), keepsSize: request.size != nil)
    guard max(host.size.width, host.size.height) * request.scale <= RenderRequest.maximumSide else {
      throw ViewHostError(description: "the picture would be over \(Int(RenderRequest.maximumSide)) pixels on a side")
    }

    let steps: [Step] = request.steps + request.outputs.map(Step.shot)
    if steps.contains(where: \.isFilm) { host.recording = Recording(framesPerSecond: request.framesPerSecond) }
    var previous: Step?
    for step in steps {
      await finishTasks(of: host, within: request.timeout)
      if !step.isWait, previous?.isWait != true {
        host.finishAnimations()
        await finishTasks(of: host, within: request.timeout)
      }
      if case .shot = step, !step.isFilm {
      } else if !step.isWait, previous?.isWait != true {
        host.recording?.add(host, for: pause)
      }
      let opened: Int = host.openedURLs.count
      try await perform(step, on: host)
      for url in host.openedURLs[opened...] { Diagnostics.write("martlet: the app would open \(url.absoluteString)") }
      if case .shot = step {} else { previous = step }
    }
    host.quit()
  }

  /// How long a film rests before each step, while the clock stands still.
  private static let pause: TimeInterval = 0.5

  private static func finishTasks(of host: ViewHost, within seconds: Double) async {
    if await host.finishTasks(timeout: .seconds(seconds)) { return }
    Diagnostics.report(
      "a task is still running after \(seconds) s, and is no longer waited for. --timeout gives it longer.")
  }

  private static func perform(_ step: Step, on host: ViewHost) async throws {
    switch step {
    case .tap(let label): try host.tap(label)
    case .doubleTap(let label): try host.tap(label, count: 2)
    case .longPress(let label): try host.hold(label, for: 1)
    case .hover(let label): try host.hover(over: label)
    case .pinch(let scale, let label): try host.pinch(label, scale: scale)
    case .choose(let path): try host.chooseFiles(path.map { [URL(fileURLWithPath: $0)] } ?? [])
    case .open(let url): host.open(url)
    case .window(let title): try host.activateWindow(title)
    case .rightClick(let label): try host.rightClick(label)
    case .type(let text): try host.type(text)
    case .key(let name): try host.press(name)
    case .scroll(let x, let y, let label): try host.scroll(x: x, y: y, over: label)
    case .drag(let x, let y, let label): try host.drag(label, by: CGSize(width: x, height: y))
    case .flick(let x, let y, let label): try host.flick(label, by: CGSize(width: x, height: y))
    case .wait(let seconds): host.advance(by: seconds)
    case .sleep(let seconds): try await Task.sleep(for: .seconds(seconds))
    case .shot(let path): try write(host, to: URL(fileURLWithPath: path))
    }
  }

  private static func film(of host: ViewHost, for file: URL) throws -> Data {
    guard let recording = host.recording, recording.duration <= Recording.maximumDuration else {
      throw ViewHostError(
        description: "\(file.path): a film can be \(Int(Recording.maximumDuration)) seconds long at most")
    }
    recording.add(host, for: recording.interval)
    return recording.data
  }

  private static func write(_ host: ViewHost, to file: URL) throws {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    let data: Data =
      switch file.pathExtension.lowercased() {
      case "json": try encoder.encode(host.tree) + Data("\n".utf8)
      case "apng": try film(of: host, for: file)
      case "pdf": host.document(.pdf)
      case "svg": host.document(.svg)
      default: host.picture.png
      }
    do {
      try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try data.write(to: file)
    } catch {
      throw ViewHostError(description: "\(file.path): \(error.localizedDescription)")
    }
  }
}

extension Step {
  fileprivate var isFilm: Bool {
    if case .shot(let path) = self { path.lowercased().hasSuffix(".apng") } else { false }
  }
  fileprivate var isWait: Bool { if case .wait = self { true } else { false } }
}
