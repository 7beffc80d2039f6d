import Foundation
import MartletGraphics
import MartletSupport

extension Symbol {
  private static let iconFolder: String? = {
    let folders: [Substring] = (ProcessInfo.processInfo.environment["XDG_DATA_DIRS"] ?? "").split(separator: ":")
    let found: String? = (folders + ["/usr/local/share", "/usr/share"]).map { $0 + "/bootstrap-icons/svg/" }.first(
      where: FileManager.default.fileExists)
    if found == nil { Diagnostics.report("symbols need the package bootstrap-icons, which is not installed") }
    return found
  }()

  /// One of the Bootstrap Icons, or its filled twin if there is one.
  init?(icon: String, isFilled: Bool) {
    func read(_ name: String) -> String? {
      Self.iconFolder.flatMap { try? String(contentsOfFile: "\($0)\(name).svg", encoding: .utf8) }
    }
    let twin: String? = isFilled ? read(icon + "-fill") : nil
    guard let svg = twin ?? read(icon) else { return nil }
    self.init(
      svg.components(separatedBy: "<path").dropFirst().compactMap { element in
        element.range(of: " d=\"").map { start in
          Part(
            path: SVGPathData(element[start.upperBound...].prefix { $0 != "\"" }).path,
            fill: FillStyle(eoFill: element.contains("evenodd")),
            isSolid: twin != nil || icon.contains("-fill"))
        }
      })
  }

  /// One of Martlet's own drawings. `SymbolDrawings` has the notation.
  init(drawing: Substring, isFilled: Bool) {
    let pieces: [(kind: Character?, path: Path)] = drawing.split(separator: "|").map {
      ($0.first, SVGPathData($0.dropFirst()).path)
    }
    let steps: Double = Double(pieces.count { $0.kind == "v" })
    var (shape, details, step): (Symbol, Symbol, Double) = (Symbol([]), Symbol([]), 0)
    for (kind, path) in pieces {
      var part: Part = Part(path: path, width: kind == "t" ? 1.6 : kind == "s" ? 0 : 1)
      if kind == "s" || (kind == "b" && isFilled) { (part.fill, part.isSolid) = (FillStyle(), true) }
      if kind == "v" { (part.threshold, part.layer, step) = (step / steps, 1, step + 1) }
      if isFilled, kind == "d" || kind == "s" { details += Symbol([part]) } else { shape += Symbol([part]) }
    }
    self =
      details.parts.isEmpty || shape.parts.allSatisfy { $0.fill == nil }
      ? shape + details : shape.stamped(with: details)
  }

  /// Letters and digits side by side.
  init?(spelling text: Substring) {
    var path: Path = Path()
    for character in text {
      guard let letter = SymbolDrawings.letters[character] else { return nil }
      let own: Path = SVGPathData(letter).path
      path.addPath(own.offsetBy(dx: (path.isEmpty ? 0 : path.boundingRect.maxX + 2.8) - own.boundingRect.minX, dy: 0))
    }
    self = Symbol([Part(path: path, width: 1)]).transformed(CGAffineTransform(scaleX: 1.3, y: 1.3))
  }
}
