import Foundation
import MartletBuild
import MartletRequests

/// The pictures of a project's previews under every condition, and what is wrong in them.
struct Audit {
  /// One preview in one language.
  struct Row: Sendable {
    let preview: PreviewInfo?
    let language: String
    var pictures: [AuditedPicture] = []
  }

  /// One fault of a preview, however many pictures show it.
  struct Finding: Encodable {
    struct Sighting: Encodable {
      let language: String
      let typeSize: String
      let appearance: String
      let frame: [Double]?
    }

    let preview: String
    let place: String?
    let kind: AuditedPicture.Finding.Kind
    let subject: String
    let detail: String?
    var sightings: [Sighting] = []

    var summary: String { AuditedPicture.Finding(kind, subject, detail: detail).summary }

    var conditions: String {
      [\Sighting.language, \.typeSize, \.appearance].map {
        Set(sightings.map { [path = $0] in $0[keyPath: path] }).sorted().joined(separator: " ")
      }
      .joined(separator: "; ")
    }
  }

  private static let lengthened: String = "lengthened"
  private static let rightToLeft: String = "right-to-left"

  let name: String
  private(set) var rows: [Row]
  private(set) var findings: [Finding] = []

  var verdict: String {
    "\(findings.isEmpty ? "No findings" : findings.count.of("finding")) in \(rows.flatMap(\.pictures).count.of("picture"))."
  }

  /// With no previews, it is the app's first window that is audited.
  init(_ project: Project, previews: [PreviewInfo], run template: AppRun) throws {
    let (languages, isTranslated): ([String], (String) -> Bool) = (project.languages, try project.translatedKeys())
    name = project.name
    rows = (previews.isEmpty ? [nil] : previews.map(Optional.some)).flatMap { (preview: PreviewInfo?) in
      (languages + [Self.lengthened, Self.rightToLeft]).map { Row(preview: preview, language: $0) }
    }
    Command.showProgress("Drawing \((rows.count * 2 * RenderRequest.auditedTypeSizes.count).of("picture"))…")
    let results: [Result<[AuditedPicture], any Error>] = rows.concurrentMap { row in
      var run: AppRun = template
      run.request?.preview = row.preview?.id
      run.request?.isRightToLeft = row.language == Self.rightToLeft
      run.setLocale(languages.contains(row.language) ? row.language : languages[0])
      if row.language == Self.lengthened { run.variables["MARTLET_PSEUDO"] = "1" }
      return try JSONDecoder().decode([AuditedPicture].self, from: run.answer())
    }
    for (index, result) in results.enumerated() {
      do { rows[index].pictures = try result.get() } catch {
        let failure: AuditedPicture.Finding = .init(.failed, "\(error)")
        rows[index].pictures = [
          AuditedPicture(typeSize: "large", isDark: false, size: .zero, jpeg: Data(), findings: [failure])
        ]
      }
      for place in rows[index].pictures.indices {
        rows[index].pictures[place].findings.removeAll { $0.kind == .missingTranslation && !isTranslated($0.subject) }
      }
    }
    gatherFindings(in: project)
  }

  private mutating func gatherFindings(in project: Project) {
    var places: [[String]: Int] = [:]
    for row in rows {
      for picture in row.pictures {
        for own in picture.findings {
          let preview: String = row.preview?.name ?? name
          let key: [String] = [preview, own.kind.rawValue, own.subject]
          let index: Int = places[key] ?? findings.count
          if places.updateValue(index, forKey: key) == nil {
            findings.append(
              Finding(
                preview: preview, place: row.preview.flatMap(project.place), kind: own.kind, subject: own.subject,
                detail: own.detail))
          }
          findings[index].sightings.append(
            .init(
              language: row.language, typeSize: picture.typeSize, appearance: picture.appearance,
              frame: own.frame))
        }
      }
    }
  }
}

extension AuditedPicture {
  var appearance: String { isDark ? "dark" : "light" }
}

extension AuditedPicture.Finding {
  var summary: String {
    let quoted: String =
      "“\(String(subject.prefix(60)).oneLine)\(subject.count > 60 ? "…" : "")”"
    return switch kind {
    case .truncated: "\(quoted) is truncated"
    case .clipped: "\(quoted) is clipped"
    case .missingTranslation: "\(quoted) is not translated"
    case .lowContrast: "\(quoted) has a contrast of \(detail ?? "")"
    case .unlabelled: "a \(detail ?? "control") has no label" + (subject == detail ? "" : ": \(quoted)")
    case .missingImage: "there is no image \(quoted)"
    case .missingSymbol: "there is no symbol \(quoted)"
    case .missingColor: "there is no colour \(quoted)"
    case .failed: subject
    }
  }
}
