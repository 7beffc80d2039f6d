import Foundation
package import MartletGraphics
import MartletSupport

/// The outlines that stand for an SF Symbol name, from the Bootstrap Icons package, on a grid of 16.
@MainActor package final class Symbol {
  package private(set) var parts: [(path: Path, style: FillStyle)] = []
  /// The ink, on the grid.
  package let bounds: Bounds
  /// A solid shape must not be emboldened: that would close its cut-outs.
  package let isSolid: Bool

  private static var cache: [String: Symbol?] = [:]
  private static let icons: [String: String] = {
    let folders: [String] = (ProcessInfo.processInfo.environment["XDG_DATA_DIRS"] ?? "").split(separator: ":").map(
      String.init)
    for folder in (folders + ["/usr/local/share", "/usr/share"]).map({ $0 + "/bootstrap-icons/svg/" }) {
      guard let files = try? FileManager.default.contentsOfDirectory(atPath: folder) else { continue }
      return Dictionary(files.map { (String($0.dropLast(".svg".count)), folder + $0) }) { first, _ in first }
    }
    Diagnostics.report("symbols need the package bootstrap-icons, which is not installed")
    return [:]
  }()

  package static func named(_ name: String) -> Symbol? {
    if let known = cache[name] { return known }
    let symbol: Symbol? = SymbolNames.icons(for: name).lazy.compactMap(Symbol.init(icon:)).first
    cache[name] = .some(symbol)
    return symbol
  }

  /// Whether a symbol points along the way that text reads, and so is mirrored with it.
  package static func followsDirection(_ name: String) -> Bool {
    let words: [Substring] = name.split(separator: ".")
    return words.dropFirst().contains { ["forward", "backward", "leading", "trailing", "leadinghalf"].contains($0) }
      || ["list", "checklist"].contains(words.first)
  }

  private init?(icon: String) {
    guard let file = Self.icons[icon], let svg = try? String(contentsOfFile: file, encoding: .utf8) else { return nil }
    for element in svg.components(separatedBy: "<path").dropFirst() {
      guard let start = element.range(of: " d=\"") else { continue }
      let data: Substring = element[start.upperBound...].prefix { $0 != "\"" }
      parts.append((SVGPathData(data).path, FillStyle(eoFill: element.contains("evenodd"))))
    }
    if icon == "circle-fill" { parts = [(Path(ellipseIn: CGRect(x: 0, y: 0, width: 16, height: 16)), FillStyle())] }
    guard !parts.isEmpty else { return nil }
    bounds = parts.reduce(.empty) { $0.union(Bounds($1.path.boundingRect)) }
    isSolid = icon.contains("-fill")
  }
}
