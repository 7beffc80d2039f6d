import Foundation

/// Gathers the modules that some products and targets of packages need. Nothing else is fetched.
final class PackageGraph {
  private struct Package {
    let root: URL
    let manifest: Manifest
    let isFetched: Bool
  }

  private var options: BuildOptions
  private var pins: [String: String] = [:]
  /// The first requirement that is met for a package decides its version.
  private var packages: [String: Package] = [:]
  private var visited: Set<String> = []
  private(set) var modules: [Module] = []
  private(set) var notes: [String] = []

  init(options: BuildOptions) { self.options = options }

  func pin(to resolved: URL) {
    let top: [String: Any]? = try? JSONSerialization.jsonObject(with: Data(contentsOf: resolved)) as? [String: Any]
    for pin in ((top?["object"] as? [String: Any]) ?? top)?["pins"] as? [[String: Any]] ?? [] {
      guard let url = (pin["location"] ?? pin["repositoryURL"]) as? String else { continue }
      pins[PackageSource.identity(of: url)] = (pin["state"] as? [String: Any])?["revision"] as? String
    }
  }

  /// The package's program or, if it has none, one that shows the previews of its libraries.
  func project(at root: URL) throws -> Project {
    pin(to: root.appendingPathComponent("Package.resolved"))
    let package: Package = Package(root: root, manifest: try Manifest.read(in: root), isFetched: false)
    let manifest: Manifest = package.manifest
    let systems: [String] = manifest.platforms.compactMap { $0["platformName"]?.words.first }
    let platform: String = options.platform ?? (systems == ["macos"] ? "macos" : "ios")
    options.platform = platform
    let usable: [Manifest.Target] = manifest.targets.filter { ["regular", "executable"].contains($0.type) }
    let named: [Manifest.Target] = usable.filter { options.target == nil || $0.name == options.target }
    guard !named.isEmpty else {
      throw BuildError(
        "\(root.path): "
          + (usable.isEmpty
            ? "it has no program or library" : "it has no target \(options.target ?? ""). Give --target one of:")
          + usable.map { "\n  " + $0.name }.joined())
    }
    let program: Manifest.Target? = named.first { $0.type == "executable" }
    for target in program.map({ [$0] }) ?? named { try add(target, of: package) }
    var main: Module =
      program == nil ? Module(name: "Previews_" + Module.identifier(manifest.name)) : modules.removeLast()
    (main.bundleName, main.name) = (nil, try Installation.shared.get().programName(main.name))
    if program != nil || !options.includesTests { modules.append(main) }
    for target in manifest.targets where target.type == "test" && options.includesTests { try add(target, of: package) }
    let name: String = manifest.application?["name"] ?? program?.name ?? manifest.name
    let keys: [String: String] = [
      "CFBundleIdentifier": "bundleIdentifier", "CFBundleName": "name", "CFBundleShortVersionString": "displayVersion",
      "CFBundleVersion": "bundleVersion",
    ]
    return Project(
      root: root, name: name.replacing("/", with: "-"), platform: platform, modules: modules,
      info: keys.compactMapValues { manifest.application?[$0] }, notes: notes)
  }

  /// Looks in each source in turn. A product that Martlet has itself needs none.
  func add(product name: String, from sources: [PackageSource], for user: URL) throws {
    guard
      try !Installation.shared.get().modules.contains(name) || !sources.contains(where: { $0.identity == "martlet" })
    else {
      return
    }
    for source in sources {
      let package: Package = try load(source)
      guard let product = package.manifest.products.first(where: { $0.name == name }) else { continue }
      for target in package.manifest.targets where product.targets.contains(target.name) {
        try add(target, of: package)
      }
      return
    }
    throw BuildError("\(user.path): none of its packages has the product \(name)")
  }

  private func load(_ source: PackageSource) throws -> Package {
    if let known = packages[source.identity] { return known }
    let root: URL = try source.folder(pinnedTo: pins[source.identity])
    let package: Package = Package(
      root: root, manifest: try Manifest.read(in: root), isFetched: root.path.hasPrefix(cacheFolder.path))
    packages[source.identity] = package
    return package
  }

  private func applies(_ condition: Manifest.Condition?) -> Bool {
    guard let condition else { return true }
    return (condition.platformNames.isEmpty || condition.platformNames.contains(options.platform ?? "ios"))
      && [nil, options.isRelease ? "release" : "debug"].contains(condition.config)
  }

  private func add(_ target: Manifest.Target, of package: Package) throws {
    guard visited.insert(package.root.path + "/" + target.name).inserted else { return }
    let skipped: String =
      "the target \(target.name) of \(package.manifest.name) was skipped, as it is not a Swift library"
    guard ["regular", "executable", "test"].contains(target.type) else { return notes.append(skipped) }
    for (kind, parts) in target.dependencies.joined() where applies(parts.last?.condition) {
      guard let name = parts.first?.words.first else { continue }
      if kind != "product", let own = package.manifest.targets.first(where: { $0.name == name }) {
        try add(own, of: package)
        continue
      }
      let hint: String = (parts.dropFirst().first?.words.first ?? name).lowercased()
      let (all, file): ([PackageSource], URL) = (
        package.manifest.sources, package.root.appendingPathComponent("Package.swift")
      )
      try add(product: name, from: all.filter { $0.identity == hint } + all, for: file)
    }
    let module: Module = try module(for: target, of: package)
    if module.sources.isEmpty { notes.append(skipped) } else { modules.append(module) }
  }

  private func module(for target: Manifest.Target, of package: Package) throws -> Module {
    let parents: [URL] = ((target.type == "test" ? ["Tests"] : []) + ["Sources", "Source", "src", "srcs"]).map(
      package.root.following)
    guard
      let folder =
        (target.path.map { [package.root.following($0)] } ?? parents.map { $0.following(target.name) } + parents)
        .first(where: \.isFolder)
    else { throw BuildError("\(package.root.path): the target \(target.name) has no folder") }
    var module: Module = Module(
      name: Module.identifier(target.name), languageMode: package.manifest.languageMode, conditions: ["SWIFT_PACKAGE"],
      flags: ["-package-name", Module.identifier(package.manifest.name)], isFetched: package.isFetched,
      isTest: target.type == "test")
    if !options.isRelease { module.conditions.append("DEBUG") }
    module.bundleName = "\(package.manifest.name)_\(target.name).bundle".replacing("/", with: "-")
    let declared: [Manifest.Target.Resource] = target.resources ?? []
    let leftOut: Set<String> = Set((target.exclude + declared.map(\.path)).map { folder.following($0).path })
    let found: [URL] = try (target.sources ?? [""]).flatMap {
      try FileWalk.files(at: folder.following($0)) {
        // Old packages list their tests for Linux, in a file that no Mac compiles and so is often out of date.
        leftOut.contains($0.path) || $0.lastPathComponent == "XCTestManifests.swift"
      }
    }
    // Xcode takes catalogs and translations as resources without being told to.
    module.add(
      found.filter {
        ["swift", "xcassets", "xcstrings", "metal", "xcdatamodeld"].contains($0.pathExtension)
          || $0.deletingLastPathComponent().pathExtension == "lproj" || $0.lastPathComponent == "Info.plist"
      })
    for resource in declared {
      let place: URL = folder.following(resource.path)
      guard place.exists else { continue }
      module.resources += resource.rule["copy"] == nil ? try FileWalk.files(at: place) : [place]
    }
    for setting in target.settings where setting.tool == "swift" && applies(setting.condition) {
      guard let (kind, values) = setting.kind.first, let words = values["_0"]?.words else { continue }
      let options: [String: [String]] = [
        "define": ["-D"], "enableUpcomingFeature": ["-enable-upcoming-feature"], "unsafeFlags": [],
        "enableExperimentalFeature": ["-enable-experimental-feature"], "defaultIsolation": ["-default-isolation"],
      ]
      if kind == "swiftLanguageMode" { module.languageMode = words.joined() }
      if let option = options[kind] { module.add(compilerOptions: option + words) }
    }
    return module
  }
}
