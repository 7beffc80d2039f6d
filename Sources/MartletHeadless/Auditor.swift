import MartletControls
import MartletImages
import MartletRequests
import MartletSupport

/// Carries out one part of `martlet audit` inside the app: one preview in one language.
@MainActor package enum Auditor {
  private typealias Finding = AuditedPicture.Finding

  private static let scale: Int = 2
  private static let leastContrast: Double = 3

  package static func audit(_ scene: some Scene, _ request: RenderRequest, traits defaults: WindowTraits) async
    -> [AuditedPicture]
  {
    Lacks.startRecording()
    var pictures: [AuditedPicture] = []
    for name in RenderRequest.auditedTypeSizes {
      for isDark in [false, true] {
        var own: RenderRequest = request
        (own.typeSize, own.isDark, own.scale) = (
          RenderRequest.typeSizes.firstIndex(of: name) ?? 3, isDark, Double(scale)
        )
        let host: ViewHost =
          request.isRightToLeft
          ? ViewHost(scene.environment(\.layoutDirection, .rightToLeft), own, traits: defaults)
          : ViewHost(scene, own, traits: defaults)
        await host.finishTasks(timeout: .seconds(request.timeout))
        host.finishAnimations()
        let picture: Picture = host.picture
        pictures.append(
          AuditedPicture(
            typeSize: name, isDark: isDark, size: host.size,
            jpeg: picture.bitmap.shrunk(by: scale).jpeg(quality: 0.7) ?? Data(), findings: findings(in: host, picture)))
        host.quit()
      }
    }
    return pictures
  }

  private static func findings(in host: ViewHost, _ picture: Picture) -> [Finding] {
    let texts: [ShownText] = host.graph.shownTexts
    let images: [(name: String, frame: CGRect, isUnlabelled: Bool)] = host.graph.shownImages
    var found: [Finding] = []
    for text in texts {
      if text.isTruncated || text.isClipped {
        found.append(Finding(text.isTruncated ? .truncated : .clipped, text.string, frame: text.frame))
      }
      if text.mustStandOut, text.string.contains(where: { $0.isLetter || $0.isNumber }),
        case let ratio = picture.contrast(in: text.frame, scale: CGFloat(scale)), ratio < leastContrast
      {
        found.append(
          Finding(.lowContrast, text.string, frame: text.frame, detail: "\((ratio * 10).rounded(.down) / 10):1"))
      }
    }
    // The name of a picture is no label.
    let names: Set<String> = Set(images.filter(\.isUnlabelled).map(\.name)).subtracting(texts.map(\.string))
    for control in host.tree.descendants where control.isControl && control.role != "row" {
      guard control.text.map({ $0.isEmpty || names.contains($0) }) ?? true else { continue }
      found.append(
        Finding(.unlabelled, control.text ?? control.id ?? control.role, frame: control.frame, detail: control.role))
    }
    let kinds: [Lacks.Kind: Finding.Kind] = [.image: .missingImage, .symbol: .missingSymbol, .color: .missingColor]
    for lack in Lacks.all {
      let frame: CGRect? = images.first { $0.name == lack.name }?.frame ?? texts.first { $0.string == lack.name }?.frame
      found.append(Finding(kinds[lack.kind] ?? .missingTranslation, lack.name, frame: frame))
    }
    return found
  }
}

extension Picture {
  private static let linear: [Double] = (0...255).map {
    $0 <= 10 ? Double($0) / 255 / 12.92 : pow((Double($0) / 255 + 0.055) / 1.055, 2.4)
  }

  /// WCAG's ratio between the ground of a text, which is most of its frame, and the hearts of its strokes.
  fileprivate func contrast(in frame: CGRect, scale: CGFloat) -> Double {
    let area: Bounds = Bounds(frame).applying(CGAffineTransform(scaleX: scale, y: scale)).integral
      .intersection(Bounds(CGSize(width: width, height: height)))
    guard !area.isEmpty else { return .infinity }
    var levels: [Double] = []
    for y in Int(area.minY)..<Int(area.maxY) {
      for pixel in pixels[y * width + Int(area.minX)..<y * width + Int(area.maxX)] {
        let (red, green, blue): (Int, Int, Int) = (Int(pixel >> 16 & 255), Int(pixel >> 8 & 255), Int(pixel & 255))
        levels.append(0.2126 * Self.linear[red] + 0.7152 * Self.linear[green] + 0.0722 * Self.linear[blue] + 0.05)
      }
    }
    levels.sort()
    let (ground, rim): (Double, Int) = (levels[levels.count / 2], levels.count / 500)
    return max(ground / levels[rim], levels[levels.count - 1 - rim] / ground)
  }
}
