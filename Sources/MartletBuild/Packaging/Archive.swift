import Foundation

/// A tree of `bin`, `lib` and `share`, which becomes a tarball that runs anywhere, and a Debian package under `/usr`.
struct Archive {
  let name: String
  let version: String
  let summary: String
  let maintainer: String
  var depends: [String] = []
  var recommends: [String] = []
  private let scratch: TemporaryFolder

  /// Where its files go.
  var root: URL { scratch.url.appendingPathComponent("deb/usr") }

  init(title: String, version: String, summary: String, maintainer: String?) throws {
    let plain: String = (title.applyingTransform(StringTransform("Any-Latin; Latin-ASCII"), reverse: false) ?? title)
      .lowercased()
    let words: String = plain.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }.joined(separator: "-")
    guard version.wholeMatch(of: /[0-9][A-Za-z0-9.+~]*/) != nil else {
      throw BuildError("the version \"\(version)\" must start with a digit, and have only letters, digits and . + ~")
    }
    (name, self.version, self.summary) = (words.count > 1 ? words : "app" + words, version, summary)
    (self.maintainer, scratch) = (maintainer ?? "The makers of \(title)", try TemporaryFolder())
  }

  @discardableResult func copy(_ source: URL, to path: String) throws -> URL {
    let place: URL = root.appendingPathComponent(path)
    try FileManager.default.createDirectory(at: place.deletingLastPathComponent(), withIntermediateDirectories: true)
    try run("cp", "-RL", "--", source.path, place.path)
    return place
  }

  func write(_ data: Data, to path: String) throws { try data.update(root.appendingPathComponent(path)) }

  /// A script in `bin`, in which `$root` is the top of the tree.
  func addCommand(_ lines: String) throws {
    let script: String = "#!/bin/sh\nroot=$(dirname \"$(dirname \"$(readlink -f \"$0\")\")\")\n\(lines)\n"
    try write(Data(script.utf8), to: "bin/" + name)
    chmod(root.path + "/bin/" + name, 0o755)
  }

  @discardableResult func run(_ arguments: String...) throws -> String {
    let result: ToolResult = try runTool(arguments, in: scratch.url)
    guard result.succeeded else { throw BuildError("\(arguments[0]) failed: \(result.errors)") }
    return result.output
  }

  /// Strips some programs and libraries, and follows what they link to. A library is copied into `folder` if it is in
  /// one of `bundled`, and its package is depended on if it is the system's.
  mutating func addLibraries(of files: [URL], from bundled: [URL], into folder: String?) throws {
    var (waiting, seen): ([URL], Set<String>) = (files, Set(files.map(\.lastPathComponent)))
    var system: [String] = []
    while let file = waiting.popLast() {
      try run("strip", "--strip-unneeded", file.path)
      for match in try run("objdump", "-p", file.path).matches(of: /NEEDED +(\S+)/)
      where seen.insert(String(match.1)).inserted {
        if let own = bundled.map({ $0.appendingPathComponent(String(match.1)) }).first(where: \.exists) {
          if let folder { waiting.append(try copy(own, to: "\(folder)/\(match.1)")) }
        } else {
          system.append(String(match.1))
        }
      }
    }
    let owners: String = try runTool(["dpkg-query", "--search"] + system.map { "*/" + $0 }, in: scratch.url).output
    let packages: Set<String> = Set(owners.matches(of: /(?m)^(lib[^:, ]+):\w+: \//).map { String($0.1) })
    let libc: String = try run("getconf", "GNU_LIBC_VERSION").filter { $0.isNumber || $0 == "." }
    depends += owners.isEmpty ? system : packages.map { $0 == "libc6" ? "libc6 (>= \(libc))" : $0 }
  }

  /// Returns the files. There is no Debian package on a system without `dpkg`.
  func write(into folder: URL) throws -> [URL] {
    let needs: [String] = Set(depends).sorted()
    let list: [String] = ["Needs:"] + needs.map { "  " + $0 } + ["Does better with:"] + recommends.map { "  " + $0 }
    try write(Data((list.joined(separator: "\n") + "\n").utf8), to: "share/doc/\(name)/DEPENDENCIES")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try run("chmod", "-R", "u+w,a+rX,go-w", "deb")
    let machine: String = try run("uname", "-m").trimmingCharacters(in: .newlines)
    let tarball: URL = folder.appendingPathComponent("\(name)-\(version)-\(machine).tar.gz")
    try run(
      "tar", "--create", "--gzip", "--force-local", "--file", tarball.path, "--owner=0", "--group=0", "--sort=name",
      "--transform=s,^usr,\(name)-\(version),", "--directory=deb", "usr")
    guard let architecture = try? run("dpkg", "--print-architecture").trimmingCharacters(in: .newlines) else {
      return [tarball]
    }
    let fields: KeyValuePairs<String, String> = [
      "Package": name, "Version": version, "Architecture": architecture, "Maintainer": maintainer,
      "Installed-Size": String(try run("du", "-sk", "deb").prefix(while: \.isNumber)), "Section": "misc",
      "Priority": "optional",
      "Depends": needs.joined(separator: ", "), "Recommends": recommends.joined(separator: ", "),
      "Description": summary,
    ]
    try write(Data(fields.map { "\($0): \($1.oneLine)\n" }.joined().utf8), to: "../DEBIAN/control")
    try run("chmod", "-R", "a+rX,go-w", "deb/DEBIAN")
    let package: URL = folder.appendingPathComponent("\(name)_\(version)_\(architecture).deb")
    try run("dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", "deb", package.path)
    return [package, tarball]
  }
}

extension String {
  package var oneLine: String { split(whereSeparator: \.isNewline).joined(separator: " ") }
  var shellQuoted: String { "'" + replacing("'", with: "'\\''") + "'" }
}
