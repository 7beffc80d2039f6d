import Foundation
import MartletRequests
import MartletSupport

/// Makes an app, or Martlet itself, installable.
package struct Packager {
  package var version: String?
  package var maintainer: String?
  private let installation: Installation

  package init() throws { installation = try Installation.shared.get() }

  /// Returns the files that it made. They hold Martlet's and Swift's libraries, and depend on the system's.
  package func package(_ project: Project, program: URL, into folder: URL) throws -> [URL] {
    let (files, bundle): (FileManager, URL) = (.default, program.deletingLastPathComponent())
    let infoFile: URL = bundle.appendingPathComponent("Info.plist")
    let info: [String: Any] = infoFile.exists ? try propertyList(at: infoFile) : [:]
    func field(_ key: String) -> String? {
      (info[key] as? String).flatMap { $0.isEmpty || $0.contains("$(") ? nil : $0 }
    }
    let title: String = field("CFBundleDisplayName") ?? field("CFBundleName") ?? project.name
    var archive: Archive = try Archive(
      title: project.name, version: version ?? field("CFBundleShortVersionString") ?? "1.0", summary: title,
      maintainer: maintainer)
    let home: String = "lib/\(archive.name)"
    let app: URL = try archive.copy(bundle, to: home + "/app").appendingPathComponent(program.lastPathComponent)
    // Left by `martlet lsp`, and by earlier runs of this, in a plain folder.
    for name in try files.contentsOfDirectory(atPath: bundle.path)
    where name == "compile_commands.json"
      || (name.hasPrefix(archive.name) && [".deb", ".tar.gz"].contains(where: name.hasSuffix))
    {
      try files.removeItem(at: app.deletingLastPathComponent().appendingPathComponent(name))
    }
    let loadedLater: [URL] = try ["libMartletGTK.so", "libMartletNetworking.so"].map {
      try archive.copy(installation.folder.appendingPathComponent($0), to: "\(home)/\($0)")
    }
    let toolchain: URL = try installation.toolchainFolder()
    try archive.addLibraries(
      of: [app] + loadedLater, from: [installation.folder, toolchain.appendingPathComponent("linux")], into: home)
    archive.depends += try installation.packages("runtime")
    archive.recommends = try installation.packages("extras")
    try archive.addCommand(
      "\(RenderRequest.platformVariable)=\(project.platform) exec \"$root/\(home)/app/\"\(program.lastPathComponent.shellQuoted) \"$@\""
    )

    let identity: AppIdentity = AppIdentity(name: project.name, root: project.root, infoFile: infoFile)
    let id: String = identity.declared.flatMap { $0 == identity.derived ? nil : $0 } ?? archive.name
    var request: RenderRequest = RenderRequest()
    request.job = .writeIcon
    let icon: Data = (try? AppRun(app, platform: project.platform, request: request).answer()) ?? Data()
    if !icon.isEmpty { try archive.write(icon, to: "share/icons/hicolor/256x256/apps/\(id).png") }
    let schemes: [String] = (info["CFBundleURLTypes"] as? [[String: Any]] ?? []).flatMap {
      $0["CFBundleURLSchemes"] as? [String] ?? []
    }
    let entry: KeyValuePairs<String, String> = [
      "Type": "Application", "Name": title, "Exec": archive.name + " %U",
      "Icon": icon.isEmpty ? "application-x-executable" : id,
      "StartupWMClass": project.name, "Categories": "Utility;",
      "MimeType": schemes.map { "x-scheme-handler/\($0);" }.joined(),
    ]
    let lines: [String] = entry.filter { !$1.isEmpty }.map { "\($0)=\($1.oneLine.replacing("\\", with: "\\\\"))\n" }
    try archive.write(Data(("[Desktop Entry]\n" + lines.joined()).utf8), to: "share/applications/\(id).desktop")

    let licences: [(name: String, file: URL?)] = [
      (
        title,
        project.root.children.first {
          ["LICENSE", "LICENCE", "COPYING"].contains(where: $0.lastPathComponent.hasPrefix)
        }
      ),
      ("Martlet", installation.folder.appendingPathComponent("LICENSE")),
      (
        "The Swift libraries. lib_FoundationICU.so also holds ICU, which is under https://www.unicode.org/license.txt",
        toolchain.appendingPathComponent("../../share/swift/LICENSE.txt")
      ),
    ]
    let texts: [String] = licences.compactMap { name, file in
      file.flatMap { try? String(contentsOf: $0, encoding: .utf8) }.map { "\(name)\n\n\($0)" }
    }
    try archive.write(Data(texts.joined(separator: "\n\n").utf8), to: "share/doc/\(archive.name)/copyright")
    return try archive.write(into: folder)
  }

  /// Martlet needs Swift to build apps, so it uses the toolchain's libraries, wherever that is installed.
  package func packageMartlet(into folder: URL) throws -> [URL] {
    var archive: Archive = try Archive(
      title: "Martlet", version: version ?? Installation.version, summary: "SwiftUI for Linux", maintainer: maintainer)
    let home: URL = try archive.copy(installation.folder, to: "lib/martlet")
    let programs: [URL] = [
      try archive.copy(URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath(), to: "libexec/martlet"),
      try archive.copy(installation.studio, to: "libexec/" + installation.studio.lastPathComponent),
      home.appendingPathComponent("MartletMacros"),
    ]
    let toolchain: URL = try installation.toolchainFolder()
    try archive.addLibraries(
      of: programs + home.children.filter { $0.pathExtension == "so" },
      from: ["linux", "host"].map(toolchain.appendingPathComponent), into: nil)
    archive.depends += try installation.packages("runtime") + ["binutils"]
    archive.recommends = try installation.packages("extras") + ["git"]
    try archive.copy(installation.folder.appendingPathComponent("LICENSE"), to: "share/doc/martlet/copyright")
    try archive.addCommand(
      """
      if [ ! -d \(toolchain.path.shellQuoted) ]; then
        swift=$(swiftc -print-target-info 2>/dev/null | sed -n 's/.*"runtimeResourcePath": "\\(.*\\)".*/\\1/p')
        [ -n "$swift" ] || { echo "martlet: swiftc is not on the PATH. Martlet needs Swift to build apps." >&2; exit 1; }
        export LD_LIBRARY_PATH="$swift/linux:$swift/host${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
      fi
      exec "$root/libexec/martlet" "$@"
      """)
    return try archive.write(into: folder)
  }
}
