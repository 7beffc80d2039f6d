import Foundation
import MartletBuild
import MartletRequests

/// The views of the app's front window, as they are written.
struct Outline {
  struct Entry: Identifiable, Equatable {
    let id: Int
    let depth: Int
    /// The view's own node where it is one of the app's types, and otherwise its statement.
    var view: InspectedView
    let written: WrittenView?

    var detailID: Int { view.id }
    var name: String { view.type.map { $0 == "__Preview" ? "#Preview" : $0 } ?? written?.name ?? "View" }
    var place: String? { written.map { "\(URL(fileURLWithPath: $0.path).lastPathComponent):\($0.lines.lowerBound)" } }
  }

  private(set) var size: CGSize = .zero
  private(set) var entries: [Entry] = []

  init() {}

  init(_ window: InspectedWindow, map: SourceMap) {
    size = window.size
    var written: [SourceSpot: WrittenView?] = [:]
    /// The entries that the next one may be inside: the depth that each came with, and its place.
    var open: [(depth: Int, index: Int)] = []
    for view in window.views where view.frame != nil {
      while open.last.map({ $0.depth >= view.depth }) == true { open.removeLast() }
      // A statement that makes one of the app's views, and that view, are one entry.
      if let type = view.type, let outer = open.last?.index, entries[outer].view.type == nil,
        entries[outer].written?.name.prefix(while: { $0 != "<" }).split(separator: ".").last == type[...]
      {
        let whole: InspectedView = entries[outer].view
        entries[outer].view = view
        entries[outer].view.takeLayout(of: whole)
        continue
      }
      if let spot = view.spot, written[spot] == nil { written[spot] = .some(map.view(at: spot)) }
      let entry: Entry = Entry(
        id: view.id, depth: open.count, view: view, written: view.spot.flatMap { written[$0] ?? nil })
      guard entry.name != "#Preview" else { continue }
      open.append((view.depth, entries.count))
      entries.append(entry)
    }
  }

  /// The smallest at a point, and of equals the innermost.
  func entry(at point: CGPoint) -> Entry? {
    func area(_ entry: Entry) -> CGFloat { entry.view.frame.map { $0.width * $0.height } ?? 0 }
    return entries.reversed().filter { $0.written != nil && $0.view.reachable?.contains(point) == true }.min {
      area($0) < area($1)
    }
  }

  /// The innermost whose statement has a line of a file, which may be named by the end of its path.
  func entry(atLine line: Int, of path: String) -> Entry? {
    entries.filter { $0.written.map { $0.path.hasSuffix(path) && $0.lines.contains(line) } == true }.min {
      ($0.written?.lines.count ?? 0, $1.depth) < ($1.written?.lines.count ?? 0, $0.depth)
    }
  }
}

extension InspectedView {
  fileprivate mutating func takeLayout(of other: InspectedView) {
    (frame, reachable, proposed, answered, layer) = (
      other.frame, other.reachable, other.proposed, other.answered, other.layer
    )
  }
}
