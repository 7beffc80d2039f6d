import MartletControls
import MartletPaint
import MartletRequests

/// Runs a preview in real time for a canvas in another process, which shows its frames and sends it input.
@MainActor package final class LiveHost {
  private static let frameTime: TimeInterval = 1 / 60

  private let host: ViewHost
  private let show: (Bitmap, CGFloat) -> Void
  private let start: Date = Date()
  /// The size that the preview asks for.
  private let ownSize: CGSize
  private var framebuffer: (pixels: Framebuffer, size: CGSize)?
  private var wakeUp: (time: TimeInterval, work: DispatchWorkItem)?
  private var lastClick: (time: TimeInterval, point: CGPoint, count: Int) = (-1, .zero, 0)

  private var now: TimeInterval { -start.timeIntervalSinceNow }

  package init(
    _ scene: some Scene, _ request: RenderRequest, traits: WindowTraits, show: @escaping (Bitmap, CGFloat) -> Void
  ) {
    var natural: RenderRequest = request
    natural.size = nil
    (host, self.show) = (ViewHost(scene, natural, traits: traits), show)
    ownSize = host.size
    host.onNeedsFrame = { [weak self] in self?.wake(at: (self?.host.time ?? 0) + Self.frameTime) }
    receive(.configure(request))
    drawFrame()
  }

  private func wake(at time: TimeInterval) {
    guard time < wakeUp?.time ?? .infinity else { return }
    wakeUp?.work.cancel()
    let work: DispatchWorkItem = DispatchWorkItem { [weak self] in MainActor.assumeIsolated { self?.drawFrame() } }
    wakeUp = (time, work)
    DispatchQueue.main.asyncAfter(deadline: .now() + min(max(0, time - now), 1e6), execute: work)
  }

  private func drawFrame() {
    (wakeUp, host.time) = (nil, now)
    if let wait = host.timeUntilWake { wake(at: host.time + max(wait, Self.frameTime)) }
    let scale: CGFloat = host.graph.traits.scale
    if framebuffer?.size != host.size || framebuffer?.pixels.scale != scale {
      framebuffer = (Framebuffer(size: host.size, scale: scale), host.size)
    }
    if let pixels = framebuffer?.pixels, !pixels.show(host.front.items).isEmpty { show(pixels.bitmap, scale) }
  }

  package func receive(_ message: ToApp) {
    // Gestures read the clock.
    host.time = now
    let input: InputRouter = host.graph.input
    switch message {
    case .pointer(let point): input.pointerMoved(to: point)
    case .button(isDown: true, let point):
      let isRepeat: Bool =
        now - lastClick.time < 0.4 && hypot(point.x - lastClick.point.x, point.y - lastClick.point.y) < 5
      lastClick = (now, point, isRepeat ? lastClick.count + 1 : 1)
      input.pointerDown(at: point, clickCount: lastClick.count)
    case .button(isDown: false, let point): input.pointerUp(at: point)
    case .secondaryClick(let point): input.secondaryClick(at: point)
    case .scroll(let delta, let point): input.scroll(by: delta, at: point)
    case .key(let name, let modifiers, let text):
      host.send(KeyEvent(name, modifiers: KeyEvent.Modifiers(rawValue: modifiers)), typing: text)
    case .configure(let request):
      var traits: WindowTraits = host.graph.traits.following(request)
      (traits.size, traits.isInteractive) = (request.size == nil ? ownSize : traits.size, true)
      host.graph.traits = traits
    case .patch, .inspect: break
    }
  }
}
