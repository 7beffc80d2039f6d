import Foundation
import Synchronization

/// A file could not be read or written.
package struct StorageError: LocalizedError, CustomStringConvertible {
  package let description: String
  package var errorDescription: String? { description }

  package init(_ file: URL, _ cause: String = String(cString: strerror(errno))) {
    description = "\(file.path): \(cause)"
  }
}

/// One domain of defaults: a property list, and the changes to it that are not saved yet.
final class DefaultsFile: Autosaving, @unchecked Sendable {
  private static let all: Mutex<[String: DefaultsFile]> = Mutex([:])
  private static let queue: DispatchQueue = DispatchQueue(label: "martlet.defaults")

  private let file: URL
  private let lock: NSLock = NSLock()
  private var values: [String: Any] = [:]
  private var unsavedKeys: Set<String> = []

  /// `inherited` gives what to start from if there is no file yet.
  static func named(_ name: String, inherited: () -> [String: Any]) -> DefaultsFile {
    all.withLock { all in
      let known: DefaultsFile = all[name] ?? DefaultsFile(name: name, inherited: inherited)
      all[name] = known
      return known
    }
  }

  private init(name: String, inherited: () -> [String: Any]) {
    let safe: String = name.replacing("%", with: "%25").replacing("/", with: "%2F")
    file = AppFolder.place(of: "Library/Preferences/\(safe).plist")
    do {
      if let stored = try read() {
        values = stored
      } else {
        values = inherited()
        unsavedKeys = Set(values.keys)
      }
    } catch {
      // Saving fails too, which tells the person.
      Autosave.schedule(self, on: Self.queue)
    }
    if !unsavedKeys.isEmpty { Autosave.schedule(self, on: Self.queue) }
  }

  var contents: [String: Any] { lock.withLock { values } }

  subscript(key: String) -> Any? {
    get { lock.withLock { values[key] } }
    set {
      lock.withLock {
        values[key] = newValue
        unsavedKeys.insert(key)
      }
      Autosave.schedule(self, on: Self.queue)
    }
  }

  private func read() throws -> [String: Any]? {
    guard access(file.path, F_OK) == 0 else { return nil }
    guard let data = FileManager.default.contents(atPath: file.path) else { throw StorageError(file) }
    guard let stored = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any] else {
      throw StorageError(file, "the file is damaged, and has been left as it is. Mend it, or move it away.")
    }
    return stored
  }

  /// Writes only the changed keys over what the file now holds, as another copy of the app may have changed others.
  func autosave() throws {
    let folder: Int32 = open(AppFolder.folder("Library/Preferences").path, O_RDONLY | O_CLOEXEC)
    guard folder >= 0 else { throw StorageError(file) }
    defer { close(folder) }
    while flock(folder, LOCK_EX) != 0, errno == EINTR {}
    var stored: [String: Any] = try read() ?? [:]
    let (keys, current): (Set<String>, [String: Any]) = lock.withLock { (exchange(&unsavedKeys, with: []), values) }
    guard !keys.isEmpty else { return }
    for key in keys { stored[key] = current[key] }
    do {
      try replaceFile(with: PropertyListSerialization.data(fromPropertyList: stored, format: .binary, options: 0))
      fsync(folder)
    } catch {
      lock.withLock { unsavedKeys.formUnion(keys) }
      throw error
    }
  }

  private func replaceFile(with data: Data) throws {
    let draft: String = file.path + ".new"
    guard let stream = fopen(draft, "we") else { throw StorageError(file) }
    defer {
      fclose(stream)
      unlink(draft)
    }
    guard data.withUnsafeBytes({ fwrite($0.baseAddress, 1, $0.count, stream) }) == data.count, fflush(stream) == 0,
      fsync(fileno(stream)) == 0, rename(draft, file.path) == 0
    else { throw StorageError(file) }
  }
}
