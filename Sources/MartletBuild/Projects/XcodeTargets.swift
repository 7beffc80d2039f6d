import Foundation

/// Turns a target of an Xcode project, and all that it depends on, into modules.
struct XcodeTargets {
  private typealias Object = XcodeProject.Object

  private let xcode: XcodeProject
  private let options: BuildOptions
  private let packages: PackageGraph
  private var libraries: [Module] = []
  private var visited: Set<String> = []
  private var notes: [String] = []

  init(_ xcode: XcodeProject, options: BuildOptions) {
    (self.xcode, self.options, packages) = (xcode, options, PackageGraph(options: options))
    packages.pin(to: xcode.file.following("project.xcworkspace/xcshareddata/swiftpm/Package.resolved"))
  }

  private var platform: String { options.platform ?? "ios" }

  mutating func project(for target: XcodeProject.Object) throws -> Project {
    let settings: XcodeSettings = xcode.settings(of: target, platform: platform, isRelease: options.isRelease)
    var main: Module = try module(for: target)
    let isTaken: Bool = (packages.modules + libraries).contains { $0.name == main.name }
    main.name = try Installation.shared.get().programName(isTaken ? "App_" + main.name : main.name)
    var tests: [Module] = []
    for other in xcode.unitTests(of: target) where options.includesTests {
      tests.append(try module(for: other))
      tests[tests.count - 1].isTest = true
    }
    return Project(
      root: xcode.root, name: (settings["PRODUCT_NAME"] ?? main.name).replacing("/", with: "-"), platform: platform,
      modules: packages.modules + libraries + [main] + tests, info: try settings.info(in: xcode.root),
      notes: notes + packages.notes)
  }

  private func applies(_ filters: [String]) -> Bool { filters.isEmpty || filters.contains(platform) }
  private func applies(_ object: Object) -> Bool {
    applies(object["platformFilter"].map { [$0] } ?? object.list("platformFilters"))
  }

  private mutating func module(for target: Object) throws -> Module {
    visited.insert(target.id)
    let settings: XcodeSettings = xcode.settings(of: target, platform: platform, isRelease: options.isRelease)
    var module: Module = Module(name: settings["PRODUCT_MODULE_NAME"] ?? "", languageMode: settings.languageMode)
    module.add(compilerOptions: settings.compilerOptions)
    var products: [Object] = xcode.objects("packageProductDependencies", of: target)
    var files: [URL] = try synchronizedFiles(of: target)
    for phase in xcode.objects("buildPhases", of: target) {
      let members: [Object] = xcode.objects("files", of: phase)
      let skipped: [String] = members.filter { !applies($0) }.compactMap { $0["productRef"] }
      products.removeAll { skipped.contains($0.id) }
      switch phase["isa"] {
      case "PBXSourcesBuildPhase", "PBXResourcesBuildPhase":
        files += try members.filter(applies).flatMap { try self.files(of: $0) }
      case "PBXShellScriptBuildPhase":
        notes.append("the script phase “\(phase["name"] ?? "Run Script")” of \(target["name"] ?? "") was skipped")
      default: break
      }
    }
    let (info, excluded): (URL?, [String]) = (
      settings["INFOPLIST_FILE"].map(xcode.root.following), settings.words("EXCLUDED_SOURCE_FILE_NAMES")
    )
    var seen: Set<String> = [info?.path ?? ""]
    module.add(
      files.filter { file in
        seen.insert(file.path).inserted && !excluded.contains { fnmatch("*/" + $0, file.path, 0) == 0 }
      })
    for product in products { try add(product) }
    try addDependencies(of: target)
    return module
  }

  private mutating func files(of member: Object) throws -> [URL] {
    let references: [Object] = xcode.objects("fileRef", of: member).flatMap {
      $0["isa"] == "PBXVariantGroup" ? xcode.objects("children", of: $0) : [$0]
    }
    let all: [URL] = references.compactMap { xcode.places[$0.id] }
    for file in all where !file.exists {
      guard file.pathExtension != "swift" else {
        throw BuildError("\(file.path): \(xcode.file.lastPathComponent) names this file, but it is not there")
      }
      notes.append("\(file.path) is not there, and was left out")
    }
    return all.filter(\.exists)
  }

  /// An exception takes a file out of a folder that the target has, or gives it one from a folder that it lacks.
  private func synchronizedFiles(of target: Object) throws -> [URL] {
    try xcode.objects(ofKind: "PBXFileSystemSynchronizedRootGroup").flatMap { group -> [URL] in
      guard let folder = xcode.places[group.id], folder.exists else { return [] }
      let sets: [Object] = xcode.objects("exceptions", of: group).filter { $0["target"] == target.id }
      let exceptions: [URL] = sets.flatMap { $0.list("membershipExceptions") }.flatMap { path -> [URL] in
        guard case let rest = path.trimmingPrefix("/Localized"), rest.count < path.count else {
          return [folder.following(path)]
        }
        let file: URL = folder.following(String(rest.drop { ": /".contains($0) }))
        let parent: URL = file.deletingLastPathComponent()
        return (parent.pathExtension == "lproj" ? parent.deletingLastPathComponent() : parent).children
          .filter { $0.pathExtension == "lproj" }.map { $0.following(file.lastPathComponent) }
      }
      guard target.list("fileSystemSynchronizedGroups").contains(group.id) else {
        return try exceptions.filter(\.exists).flatMap { try FileWalk.files(at: $0) }
      }
      let filtered: [URL] = sets.flatMap { $0.fields["platformFiltersByRelativePath"] as? [String: [String]] ?? [:] }
        .filter { !applies($0.value) }.map { folder.following($0.key) }
      let whole: [URL] = group.list("explicitFolders").map(folder.following)
      let leftOut: Set<String> = Set((exceptions + filtered + whole).map(\.path))
      return try whole.filter(\.exists)
        + FileWalk.files(at: folder) { leftOut.contains($0.path) || $0.appendingPathComponent("Package.swift").exists }
    }
  }

  private mutating func addDependencies(of target: Object) throws {
    for dependency in xcode.objects("dependencies", of: target) where applies(dependency) {
      for other in xcode.objects("target", of: dependency) where !visited.contains(other.id) {
        guard xcode.isLibrary(other) else {
          notes.append("the target \(other["name"] ?? "") was skipped, as it is not a framework or a library")
          continue
        }
        var library: Module = try module(for: other)
        library.bundleName = library.name + ".bundle"
        libraries.append(library)
      }
    }
  }

  private func add(_ product: Object) throws {
    guard let name = product["productName"], !name.hasPrefix("plugin:") else { return }
    let references: [Object] = xcode.objects("package", of: product)
    // A local package need not be named: it is any folder in the project that has a manifest.
    let folders: [URL] = xcode.places.sorted { $0.key < $1.key }.map(\.value).filter(\.isFolder)
    let local: [URL] =
      xcode.objects("packageReferences", of: xcode.top).compactMap { $0["relativePath"].map(xcode.root.following) }
      + folders + folders.flatMap(\.children)
    let sources: [PackageSource] =
      references.compactMap(remote)
      + local.filter { $0.appendingPathComponent("Package.swift").exists }.map { .local($0) }
    try packages.add(product: name, from: sources, for: xcode.file)
  }

  private func remote(_ reference: Object) -> PackageSource? {
    guard let url = reference["repositoryURL"] else { return nil }
    let rule: Object = Object(id: "", fields: reference.fields["requirement"] as? [String: Any] ?? [:])
    guard let least = (rule["minimumVersion"] ?? rule["version"]).flatMap({ Version($0) }) else {
      return .git(url, .named(rule["branch"] ?? rule["revision"] ?? rule["version"] ?? "HEAD"))
    }
    let steps: [String: Int] = ["upToNextMajorVersion": 0, "upToNextMinorVersion": 1]
    let limit: Version =
      rule["maximumVersion"].flatMap { Version($0) } ?? least.next(at: steps[rule["kind"] ?? ""] ?? 2)
    return .git(url, .versions(least, below: limit))
  }
}
