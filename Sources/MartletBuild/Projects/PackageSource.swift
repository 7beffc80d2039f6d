import Foundation
import MartletSupport

/// A release, which is a tag of three numbers.
struct Version: Comparable {
  private let numbers: [Int]

  init?(_ text: some StringProtocol) {
    let parts: [Int?] = String(text).trimmingPrefix("v").split(separator: ".").map { UInt32($0).map(Int.init) }
    guard (1...3).contains(parts.count), !parts.contains(nil) else { return nil }
    self.init(numbers: parts.compactMap { $0 })
  }

  private init(numbers: [Int]) { self.numbers = Array((numbers + [0, 0]).prefix(3)) }

  func next(at place: Int) -> Version { Version(numbers: numbers.prefix(place) + [numbers[place] + 1]) }

  static func < (a: Version, b: Version) -> Bool { a.numbers.lexicographicallyPrecedes(b.numbers) }
}

/// Where a package is.
enum PackageSource {
  enum Requirement {
    case versions(Version, below: Version)
    /// A branch, a tag or a commit.
    case named(String)
  }

  case local(URL)
  case git(String, Requirement)

  var identity: String {
    switch self {
    case .local(let folder): folder.lastPathComponent.lowercased()
    case .git(let url, _): Self.identity(of: url)
    }
  }

  static func identity(of url: String) -> String {
    (url.split(separator: "/").last ?? "").lowercased().replacing(/\.git$/, with: "")
  }

  /// A package is fetched once for each requirement, so that later builds need no network.
  func folder(pinnedTo pin: String?) throws -> URL {
    switch self {
    case .local(let folder): return folder
    case .git(let url, let wanted):
      let requirement: Requirement = pin.map(Requirement.named) ?? wanted
      let place: URL = cacheFolder.appendingPathComponent("packages/" + "\(url) \(requirement)".stableHash)
      let (draft, checkout): (URL, URL) = (
        place.appendingPathComponent("draft"), place.appendingPathComponent("checkout")
      )
      return try locking(place) {
        guard !checkout.exists else { return checkout }
        Diagnostics.write("Fetching \(url)…")
        try? FileManager.default.removeItem(at: draft)
        _ = try Self.git(["clone", "--quiet", "--no-checkout", "--", url, draft.path], in: place, url)
        _ = try Self.git(
          ["checkout", "--quiet", try Self.revision(for: requirement, in: draft, url), "--"], in: draft, url)
        try FileManager.default.moveItem(at: draft, to: checkout)
        return checkout
      }
    }
  }

  private static func revision(for requirement: Requirement, in clone: URL, _ url: String) throws -> String {
    switch requirement {
    case .named(let name): return String(name.drop { $0 == "-" })
    case .versions(let least, let limit):
      let tags: [(tag: Substring, version: Version)] = try git(["tag"], in: clone, url).split(separator: "\n")
        .compactMap { tag in Version(tag).map { (tag, $0) } }.filter { $0.version >= least && $0.version < limit }
      guard let newest = tags.max(by: { $0.version < $1.version }) else {
        throw BuildError("\(url): it has no release of a version that the project accepts")
      }
      return "tags/\(newest.tag)"
    }
  }

  private static func git(_ arguments: [String], in folder: URL, _ url: String) throws -> String {
    let result: ToolResult = try runTool(["GIT_TERMINAL_PROMPT=0", "git"] + arguments, in: folder)
    guard result.succeeded else { throw BuildError("\(url): the package could not be fetched\n\(result.errors)") }
    return result.output
  }
}
