import Foundation

/// What `martlet preview` or `martlet inspect` asks of the program that has their windows.
package struct StudioRequest: Codable, Sendable {
  package static let variable: String = "MARTLET_STUDIO"

  package let isInspector: Bool
  package let path: String
  package let options: BuildOptions
  package var arguments: [String] = []
  package var preview: String?
  /// A place to highlight, as `FILE:LINE`.
  package var selection: String?
  /// Where a canvas of this project is told of further places. The canvas holds a lock on it.
  package let selectionFile: URL

  package init(isInspector: Bool, path: String, project: Project, options: BuildOptions) {
    (self.isInspector, self.path, self.options) = (isInspector, path, options)
    selectionFile = cacheFolder.appendingPathComponent("canvases/\(project.root.path.stableHash)/selection")
  }

  private func lock() -> Int32? {
    try? FileManager.default.createDirectory(
      at: selectionFile.deletingLastPathComponent(), withIntermediateDirectories: true)
    let file: Int32 = open(selectionFile.path + ".lock", O_CREAT | O_RDONLY | O_CLOEXEC, 0o600)
    if flock(file, LOCK_EX | LOCK_NB) == 0 { return file }
    close(file)
    return nil
  }

  /// Becomes the program with the windows, unless there is a place to show and a canvas is open already.
  package func start() throws -> Never {
    if let selection {
      guard let free = lock() else {
        try Data(selection.utf8).write(to: selectionFile, options: .atomic)
        exit(0)
      }
      close(free)
    }
    setenv(Self.variable, String(decoding: try JSONEncoder().encode(self), as: UTF8.self), 1)
    try become(try Installation.shared.get().studio, arguments: [], platform: "macos")
  }

  /// Hands on the places that later runs of the command name.
  package func followSelections(_ receive: @escaping @MainActor (String) -> Void) {
    guard lock() != nil else { return }
    let watcher: FolderWatcher = FolderWatcher()
    unlink(selectionFile.path)
    watcher.watch([selectionFile.deletingLastPathComponent().path])
    Thread.detachNewThread {
      while true {
        watcher.wait()
        guard let place = try? String(contentsOf: selectionFile, encoding: .utf8) else { continue }
        unlink(selectionFile.path)
        DispatchQueue.main.async { receive(place) }
      }
    }
  }
}
