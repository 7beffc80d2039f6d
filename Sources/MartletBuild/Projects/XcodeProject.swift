import Foundation

/// The objects of an `.xcodeproj`.
struct XcodeProject {
  struct Object {
    let id: String
    let fields: [String: Any]

    subscript(key: String) -> String? { fields[key] as? String }
    func list(_ key: String) -> [String] { fields[key] as? [String] ?? [] }
  }

  let file: URL
  let top: Object
  private let all: [String: [String: Any]]
  /// Where each group and file reference is.
  private(set) var places: [String: URL] = [:]

  var root: URL { file.deletingLastPathComponent().following(top["projectDirPath"] ?? "") }
  var hasApp: Bool { targets.contains(where: isProgram) }
  private var targets: [Object] { objects("targets", of: top) }

  init(_ file: URL) throws {
    let source: URL = file.appendingPathComponent("project.pbxproj")
    let list: [String: Any] = try propertyList(at: source)
    guard let all = list["objects"] as? [String: [String: Any]], let id = list["rootObject"] as? String,
      let top = all[id]
    else { throw BuildError("\(source.path): it does not describe a project") }
    (self.file, self.all, self.top) = (file, all, Object(id: id, fields: top))
    var waiting: [(object: Object, parent: URL)] = objects("mainGroup", of: self.top).map { ($0, root) }
    while let (object, parent) = waiting.popLast() {
      guard let base = ["<group>": parent, "SOURCE_ROOT": root, "<absolute>": root][object["sourceTree"] ?? ""],
        places[object.id] == nil
      else { continue }
      let place: URL = base.following(object["path"] ?? "")
      places[object.id] = place
      waiting += objects("children", of: object).map { ($0, place) }
    }
  }

  /// The objects that a field names, whether it has one or a list.
  func objects(_ key: String, of owner: Object) -> [Object] {
    (owner[key].map { [$0] } ?? owner.list(key)).compactMap { id in all[id].map { Object(id: id, fields: $0) } }
  }

  func objects(ofKind kind: String) -> [Object] {
    all.map { Object(id: $0, fields: $1) }.filter { $0["isa"] == kind }.sorted { $0.id < $1.id }
  }

  func isProgram(_ target: Object) -> Bool { ["application", "tool"].contains(kind(of: target)) }
  func isLibrary(_ target: Object) -> Bool { ["framework", "library"].contains(where: kind(of: target).hasPrefix) }
  /// Those that test a target, or a library that is built with it. One that names no target counts too.
  func unitTests(of target: Object) -> [Object] {
    targets.filter { other in
      let programs: [Object] = objects("dependencies", of: other).flatMap { objects("target", of: $0) }.filter(
        isProgram)
      return kind(of: other) == "bundle.unit-test" && programs.allSatisfy { $0.id == target.id }
    }
  }

  private func kind(of target: Object) -> Substring {
    (target["productType"] ?? "").trimmingPrefix("com.apple.product-type.")
  }

  func settings(of target: Object, platform: String, isRelease: Bool) -> XcodeSettings {
    let configuration: String = isRelease ? "Release" : "Debug"
    let defaults: [String: String] = [
      "TARGET_NAME": target["name"] ?? "", "PRODUCT_NAME": "$(TARGET_NAME)", "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
      "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)", "SRCROOT": root.path, "PROJECT_DIR": root.path,
      "PROJECT_NAME": file.deletingPathExtension().lastPathComponent, "CONFIGURATION": configuration,
      "DEVELOPMENT_LANGUAGE": top["developmentRegion"] ?? "en", "PRODUCT_BUNDLE_PACKAGE_TYPE": "APPL",
    ]
    var settings: XcodeSettings = XcodeSettings(defaults, platform: platform, configuration: configuration)
    for owner in [top, target] {
      let choices: [Object] = objects("buildConfigurationList", of: owner).flatMap {
        objects("buildConfigurations", of: $0)
      }
      guard let chosen = choices.first(where: { $0["name"]?.contains(configuration) == true }) ?? choices.first else {
        continue
      }
      if let base = places[chosen["baseConfigurationReference"] ?? chosen["baseConfigurationReferenceAnchor"] ?? ""] {
        settings.add(xcconfig: base.following(chosen["baseConfigurationReferenceRelativePath"] ?? ""))
      }
      settings.add(chosen.fields["buildSettings"] as? [String: Any] ?? [:])
    }
    return settings
  }

  private func platforms(of target: Object) -> [String] {
    let settings: XcodeSettings = settings(of: target, platform: "ios", isRelease: false)
    let kits: String = settings["SUPPORTED_PLATFORMS"] ?? settings["SDKROOT"] ?? "iphoneos"
    return (kits.contains("iphone") ? ["ios"] : []) + (kits.contains("macosx") ? ["macos"] : [])
  }

  func project(_ options: BuildOptions) throws -> Project {
    let usable: [Object] = targets.filter(isProgram) + targets.filter(isLibrary)
    let named: [Object] = usable.filter { options.target == nil || $0["name"] == options.target }
    let programs: [Object] = named.contains(where: isProgram) ? named.filter(isProgram) : named
    guard
      let target = programs.first(where: { platforms(of: $0).contains(options.platform ?? "ios") })
        ?? programs.first(where: { !platforms(of: $0).isEmpty }) ?? programs.first
    else {
      throw BuildError(
        "\(file.path): "
          + (usable.isEmpty
            ? "it has no app or framework" : "it has no target \(options.target ?? ""). Give --target one of:")
          + usable.map { "\n  " + ($0["name"] ?? "") }.joined())
    }
    var options: BuildOptions = options
    options.platform = options.platform ?? platforms(of: target).first ?? "ios"
    var loader: XcodeTargets = XcodeTargets(self, options: options)
    return try loader.project(for: target)
  }
}
