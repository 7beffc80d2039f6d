@preconcurrency import Glibc
import MartletControls
import MartletHeadless
import MartletPaint
import MartletRequests

/// The app's end of the link to a tool that runs it. It loads patches, describes the views, and passes on input.
@MainActor final class Agent {
  private(set) static var shared: Agent?

  /// How often a moving window is described, in seconds.
  private static let pace: TimeInterval = 0.15

  private var link: Channel<FromApp, ToApp>!
  private var canvas: LiveHost?
  private var wanted: InspectionRequest?
  private var isReportDue: Bool = false

  /// Does nothing unless a tool has started the app.
  static func connect() {
    guard shared == nil, let list = ProcessInfo.processInfo.environment[ToApp.variable] else { return }
    unsetenv(ToApp.variable)
    shared = Agent(patches: (try? JSONDecoder().decode([Patch].self, from: Data(list.utf8))) ?? [])
  }

  private init(patches: [Patch]) {
    let socket: Int32 = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
    freopen("/dev/null", "r", stdin)
    setlinebuf(stdout)
    link = Channel(socket) { message, _ in
      DispatchQueue.main.async { Self.shared?.receive(message) }
    } onClose: {
      DispatchQueue.main.async {
        Application.current?.quit(isForced: true)
        exit(0)
      }
      // The app may be stuck in a loop.
      sleep(5)
      _exit(1)
    }
    Inspection.onDraw = { [unowned self] in scheduleReport(after: Self.pace) }
    load(patches)
  }

  func serve(_ scene: some Scene, _ request: RenderRequest, traits: WindowTraits) {
    canvas = LiveHost(scene, request, traits: traits) { [link] bitmap, scale in
      link?.send(.frame(width: bitmap.width, height: bitmap.height, scale: scale), bytes: Data(buffer: bitmap.pixels))
    }
  }

  private func load(_ patches: [Patch]) {
    if !patches.allSatisfy({ dlopen($0.path, RTLD_NOW) != nil }) { link.send(.patchFailed) }
  }

  private func receive(_ message: ToApp) {
    switch message {
    case .patch(let libraries):
      load(libraries)
      Reloading.reload(
        Application.current?.graphs ?? [], includingPreviews: libraries.contains(where: \.reachesPreviews))
      scheduleReport(after: 0)
    case .inspect(let request):
      wanted = request
      scheduleReport(after: 0)
    default: canvas?.receive(message)
    }
  }

  private func scheduleReport(after delay: TimeInterval) {
    guard wanted != nil, !exchange(&isReportDue, with: true) else { return }
    DispatchQueue.main.asyncAfter(deadline: .now() + delay) { [self] in
      isReportDue = false
      guard let wanted, let graph = Application.current?.frontWindow?.graph else { return }
      graph.update()
      let (window, layers): (InspectedWindow, [[DisplayItem]]) = graph.inspect(wanted)
      var bytes: Data = Data()
      for items in layers {
        let framebuffer: Framebuffer = Framebuffer(size: window.size, scale: 1)
        framebuffer.show(items)
        bytes += Data(buffer: framebuffer.bitmap.pixels)
      }
      link.send(.inspection(window), bytes: bytes)
    }
  }
}
