import Foundation
import MartletRequests

extension Project {
  /// The project's own previews, in the order of its files. Each has a name that no other has.
  package func previews(in program: URL) throws -> [PreviewInfo] {
    let platform: String = platform
    @Sendable func list(partsOf id: String?) throws -> [PreviewInfo] {
      var request: RenderRequest = RenderRequest()
      (request.job, request.preview) = (.listPreviews, id)
      return try JSONDecoder().decode(
        [PreviewInfo].self, from: AppRun(program, platform: platform, request: request).answer())
    }
    let own: Set<String> = Set(ownModules.map(\.name))
    let found: [PreviewInfo] = try list(partsOf: nil).filter { own.contains($0.module) }.sorted {
      ($0.file ?? $0.name, $0.line ?? 0, $0.id) < ($1.file ?? $1.name, $1.line ?? 0, $1.id)
    }
    // A provider that crashes stays whole, and fails when it is drawn.
    let parts: [Result<[PreviewInfo], any Error>] = found.concurrentMap {
      $0.file == nil ? try list(partsOf: $0.id) : [$0]
    }
    var taken: Set<String> = []
    let providers: [String: (file: String, line: Int)] = found.contains { $0.file == nil } ? providerPlaces : [:]
    let placed: [PreviewInfo] = zip(found, parts).flatMap { whole, parts in
      ((try? parts.get()) ?? [whole]).map { given in
        guard whole.file == nil, let place = providers["\(whole.module).\(whole.name)"] else { return given }
        var part: PreviewInfo = given
        (part.file, part.line) = place
        return part
      }
    }
    return placed.map { preview in
      var unique: PreviewInfo = preview
      var number: Int = 1
      while !taken.insert(unique.fileName.lowercased()).inserted {
        number += 1
        unique.name = "\(preview.name) \(number)"
      }
      return unique
    }
  }

  /// By `MODULE.TYPE`.
  private var providerPlaces: [String: (file: String, line: Int)] {
    var places: [String: (file: String, line: Int)] = [:]
    for module in ownModules {
      for file in module.sources {
        let text: String = (try? String(contentsOf: file, encoding: .utf8)) ?? ""
        for (number, line) in zip(1..., text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline))
        where strstr(String(line), "PreviewProvider") != nil {
          guard let name = line.firstMatch(of: /(?:struct|class|enum|extension)\s+(\w+)\s*:/)?.1 else { continue }
          places["\(module.name).\(name)"] = (file.lastPathComponent, number)
        }
      }
    }
    return places
  }

  /// Where a preview is written, as `FILE:LINE`.
  package func place(of preview: PreviewInfo) -> String? {
    let files: [URL] = modules.filter { $0.name == preview.module }.flatMap(\.sources)
    return files.first { $0.lastPathComponent == preview.file }.map { "\($0.shownPath):\(preview.line ?? 1)" }
  }
}

extension PreviewInfo {
  /// Its name, without what a file's cannot have on some system.
  package var fileName: String {
    var plain: String = String(name.map { "/\\:*?\"<>|".contains($0) || $0.isNewline || $0 == "\0" ? "-" : $0 })
    // The middle goes, as the end may be what tells it apart.
    while plain.utf8.count > 200 { plain.remove(at: plain.index(plain.startIndex, offsetBy: plain.count / 2)) }
    return plain.first == "." || plain.isEmpty ? "_" + plain : plain
  }
}
