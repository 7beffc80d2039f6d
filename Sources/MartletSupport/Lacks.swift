import Synchronization

/// What views have asked for and not found, which an audit reports.
package enum Lacks {
  package enum Kind: Sendable {
    case image, symbol, color, translation
  }

  package struct Lack: Hashable, Sendable {
    package let kind: Kind
    package let name: String
  }

  private static let found: Mutex<[Lack]?> = Mutex(nil)

  package static var isRecording: Bool { found.withLock { $0 != nil } }
  package static var all: [Lack] { found.withLock { $0 ?? [] } }

  package static func startRecording() { found.withLock { $0 = [] } }

  package static func note(_ kind: Kind, _ name: String) {
    let lack: Lack = Lack(kind: kind, name: name)
    found.withLock { if $0?.contains(lack) == false { $0?.append(lack) } }
  }
}
