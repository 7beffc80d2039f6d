import Foundation
package import MartletGraphics
import Synchronization

/// The outlines that stand for an SF Symbol name, on a grid of 16.
package struct Symbol: Sendable {
  package struct Part: Sendable {
    package var path: Path
    /// Nil for a line.
    var fill: FillStyle?
    /// The width of its line, or of one around it, at a light weight.
    var width: Double = 0
    /// A solid shape must not be emboldened: that would close its cut-outs.
    package var isSolid: Bool = false
    /// Its level in the hierarchy.
    package var layer: Int = 0
    /// The system's name for the colour that it has in a multicolour symbol.
    package var color: String?
    /// The variable value above which it is lit.
    package var threshold: Double?

    /// `weight` is added to its lines, and then all is scaled.
    package func coverage(weight: Double, scale: Double) -> Coverage {
      let line: Double = (width + (isSolid ? 0 : weight)) * scale
      return fill.map { .emboldened($0, by: max(0, line)) }
        ?? .stroke(StrokeStyle(lineWidth: line, lineCap: .round, lineJoin: .round))
    }

    /// What it covers, with `extra` added to its lines.
    func area(adding extra: Double = 0) -> Path {
      let line: Path = path.strokedPath(StrokeStyle(lineWidth: width + extra, lineCap: .round, lineJoin: .round))
      return fill.map { $0.isEOFilled ? path.normalized().union(line) : path.union(line) } ?? line
    }
  }

  /// For one colour.
  package var parts: [Part]
  /// For several, where a mark is painted on a shape rather than cut out of it.
  package var layers: [Part]

  private var knownBounds: Bounds?

  init(_ parts: [Part], layers: [Part]? = nil) { (self.parts, self.layers) = (parts, layers ?? parts) }

  /// The ink.
  package var bounds: Bounds {
    knownBounds ?? parts.reduce(.empty) { $0.union(Bounds($1.path.boundingRect).outset(by: $1.width / 2)) }
  }

  private static let cache: Mutex<[String: Symbol?]> = Mutex([:])

  package static func named(_ name: String) -> Symbol? {
    if let known = cache.withLock({ $0[name] }) { return known }
    var symbol: Symbol? = SymbolGrammar.symbol(named: name)
    let ink: Bounds? = symbol?.bounds
    symbol?.knownBounds = ink
    cache.withLock { if $0.count < 20_000 { $0[name] = .some(symbol) } }
    return symbol
  }

  /// Whether a symbol points along the way that text reads, and so is mirrored with it.
  package static func followsDirection(_ name: String) -> Bool {
    let words: [Substring] = name.split(separator: ".")
    return words.dropFirst().contains { ["forward", "backward", "leading", "trailing", "leadinghalf"].contains($0) }
      || ["list", "checklist"].contains(words.first)
  }
}
