import MartletControls

// What the desktop would do for a window.

/// Stands in for the desktop of one window.
@MainActor final class HeadlessWindow: MartletCore.Host {
  let model: AppWindow
  private unowned let host: ViewHost
  var items: [DisplayItem] = []

  init(_ model: AppWindow, host: ViewHost) {
    (self.model, self.host) = (model, host)
    model.graph.host = self
  }

  func requestFrame() { host.needsFrame = true }

  func open(_ url: URL) -> Bool {
    host.openedURLs.append(url)
    return true
  }

  func copy(_ text: String, to pasteboard: Pasteboard) {
    if pasteboard == .primary { host.primarySelection = text } else { host.clipboard = text }
  }
  func paste(from pasteboard: Pasteboard, _ receive: @escaping @MainActor (String) -> Void) {
    receive(pasteboard == .primary ? host.primarySelection : host.clipboard)
  }
  func chooseFiles(_ request: FileRequest, _ receive: @escaping @MainActor ([URL]) -> Void) {
    host.fileChooser = (request, receive)
  }
}

extension ViewHost: WindowPresenter {
  package func show(_ window: AppWindow) {
    let known: HeadlessWindow? = windows.first { $0.model === window }
    windows.last?.model.setPhase(.inactive)
    windows = windows.filter { $0 !== known } + [known ?? HeadlessWindow(window, host: self)]
    (front, needsFrame) = (windows[windows.count - 1], true)
    window.setPhase(.active)
    guard known == nil else { return }
    window.graph.clock.now = { [start, weak self] in start + (self?.time ?? 0) }
    if !keepsFirstSize || windows.count > 1, let size = window.preferredSize { window.graph.traits.size = size }
  }

  package func remove(_ window: AppWindow) {
    // The last window stays in front, with nothing in it.
    windows.removeAll { $0.model === window }
    if let last = windows.last { show(last.model) } else { front.items = [] }
  }

  /// The titles of the open windows, from back to front. Everything else here is about the front one.
  public var windowTitles: [String] {
    update()
    return windows.map { $0.model.title ?? "" }
  }

  /// Brings the rearmost window with a title to the front.
  public func activateWindow(_ title: String) throws {
    guard let index = windowTitles.firstIndex(of: title) else {
      throw ViewHostError(description: "no window is named \"\(title)\". These are: \(windowTitles)")
    }
    show(windows[index].model)
  }

  /// Closes the front window.
  public func closeWindow() { application.close(front.model) }

  /// Hands the app a URL, as starting it with one does.
  public func open(_ url: URL) {
    application.deliver(url)
    update()
  }

  /// Answers the file chooser that is open. No files cancel it. The app hears of it in a task.
  public func chooseFiles(_ urls: [URL]) throws {
    update()
    guard let (request, receive) = fileChooser else { throw ViewHostError(description: "no file chooser is open") }
    if case .open(let allowsSeveral) = request.purpose {
      if urls.count > 1, !allowsSeveral { throw ViewHostError(description: "the file chooser takes one file") }
      for url in urls {
        guard FileManager.default.fileExists(atPath: url.path) else {
          throw ViewHostError(description: "\(url.path): there is no such file")
        }
        guard
          request.types.isEmpty
            || request.types.contains(where: { $0.allExtensions?.contains(url.pathExtension.lowercased()) ?? true })
        else {
          throw ViewHostError(description: "\(url.path): the file chooser offers only \(request.types)")
        }
      }
    }
    fileChooser = nil
    receive(urls)
  }
}
