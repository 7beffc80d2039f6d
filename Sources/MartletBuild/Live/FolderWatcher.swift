import Foundation

/// Sleeps until something in some folders changes.
final class FolderWatcher: Sendable {
  private let events: Int32 = inotify_init1(Int32(IN_CLOEXEC))
  private let alarm: Pipe = Pipe()

  deinit { close(events) }

  /// Also watches the nearest of the folders in them, where a first file may come to be.
  func watch(_ known: Set<String>) {
    var (folders, next): ([String], Int) = (known.sorted(), 0)
    while next < folders.count, folders.count < known.count + 1000 {
      folders += URL(fileURLWithPath: folders[next]).children.filter {
        !$0.lastPathComponent.hasPrefix(".") && !known.contains($0.path) && $0.isFolder
      }.map(\.path)
      next += 1
    }
    let changes: Int32 = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_DELETE
    let added: Int = folders.count { inotify_add_watch(events, $0, UInt32(changes | IN_MASK_CREATE)) >= 0 }
    // A file may have come before its folder was watched.
    if added > 0 { wake() }
  }

  /// Ends the wait that is going on, or the next.
  func wake() { alarm.fileHandleForWriting.write(Data([0])) }

  /// An editor saves in several steps, so this returns once it has been quiet for a moment.
  func wait() {
    var sources: [pollfd] = [events, alarm.fileHandleForReading.fileDescriptor].map {
      pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
    }
    var (timeout, buffer): (Int32, [UInt8]) = (-1, Array(repeating: 0, count: 16_384))
    // A folder that is never quiet must not hold everything up.
    for _ in 0..<20 {
      guard poll(&sources, 2, timeout) != 0 else { return }
      for source in sources where source.revents != 0 { read(source.fd, &buffer, buffer.count) }
      timeout = 20
    }
  }
}
