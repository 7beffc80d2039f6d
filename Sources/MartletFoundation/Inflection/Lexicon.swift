import Foundation
import MartletSupport
import Synchronization

/// A dictionary from a system package. It is searched where it lies, so that no time goes on loading it.
final class Lexicon: Sendable {
  private let data: Data
  private let cache: Mutex<BoundedCache<String, [String]>> = Mutex(BoundedCache(limit: 2000))

  init(_ path: String, package: String) {
    let folders: [Substring] = (ProcessInfo.processInfo.environment["XDG_DATA_DIRS"] ?? "").split(separator: ":")
    let found: Data? = (folders + ["/usr/local/share", "/usr/share"]).lazy.compactMap {
      try? Data(contentsOf: URL(fileURLWithPath: "\($0)/\(path)"), options: .alwaysMapped)
    }.first
    if found == nil { Diagnostics.report("inflection is less accurate without the package \(package)") }
    data = found ?? Data()
  }

  /// What follows a stem on each of its lines in a Hunspell dictionary.
  func entries(_ stem: String) -> [String] {
    guard !stem.isEmpty else { return [] }
    return lines(containing: "\n" + stem) { "/ \t\n".utf8.contains($0) }.map { String($0.dropFirst(stem.count)) }
  }

  func has(_ stem: String) -> Bool { !entries(stem).isEmpty }

  /// The lines that have a string in them, with an acceptable byte after it.
  func lines(containing text: String, before accepts: @Sendable (UInt8) -> Bool = { _ in true }) -> [String] {
    cache.withLock { cache in
      cache.value(for: text) {
        let needle: [UInt8] = Array(text.precomposedStringWithCanonicalMapping.utf8)
        return data.withUnsafeBytes { bytes in
          var (lines, start): ([String], Int) = ([], 0)
          while lines.count < 200, let base = bytes.baseAddress,
            let match = findBytes(base + start, bytes.count - start, needle, needle.count)
          {
            start = match - base + needle.count
            guard start < bytes.count, accepts(bytes[start]) else { continue }
            let first: Int = bytes[..<start].lastIndex(of: 10).map { $0 + 1 } ?? 0
            start = bytes[start...].firstIndex(of: 10) ?? bytes.count
            lines.append(String(decoding: bytes[first..<start], as: UTF8.self))
          }
          return lines
        }
      }
    }
  }
}

/// The C library's `memmem`, which Swift's Glibc module does not declare.
private let findBytes: @convention(c) (UnsafeRawPointer, Int, UnsafeRawPointer, Int) -> UnsafeRawPointer? =
  unsafeBitCast(
    dlsym(nil, "memmem"), to: (@convention(c) (UnsafeRawPointer, Int, UnsafeRawPointer, Int) -> UnsafeRawPointer?).self)
