import Foundation

extension AssetIndex {
  /// Swift source that names each image and colour, as Xcode generates it. The names come from protocols, and so yield
  /// to any that the app declares itself.
  package func swiftSymbols(bundle: String) -> String {
    let (images, colors): ([[Substring]], [[Substring]]) = (
      names(in: ["imageset", "symbolset"]), names(in: ["colorset"])
    )
    guard !images.isEmpty || !colors.isEmpty else { return "" }
    func members(_ names: [[Substring]], dropping suffix: String, type: String, value: @escaping (String) -> String)
      -> String
    {
      Self.members(names, depth: 0, suffix: suffix) { name, asset in
        "  nonisolated static var \(name): \(type) { \(value("name: \(asset.debugDescription), bundle: \(bundle)")) }\n"
      }
    }
    func block(
      _ base: String, _ type: String, _ names: [[Substring]], _ suffix: String, _ value: @escaping (String) -> String
    ) -> String {
      // A protocol cannot hold the types that namespaces become.
      "extension \(base) where Self == \(type) {\n\(members(names.filter { $0.count == 1 }, dropping: suffix, type: type, value: value))}\n"
        + "extension \(type) {\n\(members(names.filter { $0.count > 1 }, dropping: suffix, type: type, value: value))}\n"
    }
    let (core, platform): (String, String) = ("MartletCore.", "MartletPlatform.")
    return "import MartletCore\nimport MartletPlatform\n"
      + block("_AssetStyle", core + "ImageResource", images, "Image") { ".init(\($0))" }
      + block("_AssetStyle", core + "ColorResource", colors, "Color") { ".init(\($0))" }
      + block("_AssetStyle", core + "Color", colors.filter { $0.count == 1 }, "Color") {
        ".init(\(core)ColorResource(\($0)))"
      }
      + block("_AssetStyle", platform + "UIColor", colors.filter { $0.count == 1 }, "Color") {
        ".init(resource: .init(\($0)))"
      }
      + block("_AssetStyle", platform + "UIImage", images.filter { $0.count == 1 }, "Image") {
        ".init(resource: .init(\($0)))"
      }
  }

  private func names(in kinds: [String]) -> [[Substring]] {
    sets.filter { kinds.contains($0.value.pathExtension) }.map { $0.dropLast($1.pathExtension.count + 1) }.sorted().map
    { $0.split(separator: "/") }.filter { !$0.isEmpty }
  }

  private static func members(
    _ names: [[Substring]], depth: Int, suffix: String, line: (_ name: String, _ asset: String) -> String
  ) -> String {
    var taken: Set<String> = []
    let own: [String] = names.filter { $0.count == depth + 1 }.compactMap { path in
      identifier(path[depth], isType: false, dropping: suffix).flatMap {
        taken.insert($0).inserted ? line($0, path.joined(separator: "/")) : nil
      }
    }
    let groups: [String?: [[Substring]]] = Dictionary(grouping: names.filter { $0.count > depth + 1 }) {
      identifier($0[depth], isType: true, dropping: "")
    }
    let nested: [String] = groups.compactMap { name, inner in
      name.flatMap {
        taken.contains($0)
          ? nil : "  enum \($0) {\n\(members(inner, depth: depth + 1, suffix: suffix, line: line))  }\n"
      }
    }
    return (own + nested.sorted()).joined()
  }

  /// "deep-sea" and "Deep Sea Image" both become `deepSea`. "IMG_1234" stays as it is.
  private static func identifier(_ name: Substring, isType: Bool, dropping suffix: String) -> String? {
    if name.wholeMatch(of: /[A-Z][A-Z0-9]*(_[A-Z0-9]+)+/) != nil { return String(name) }
    let words: [Substring] = name.split { !($0.isLetter || ($0.isASCII && $0.isNumber)) }
    var joined: String = words.reduce("") {
      $0 + ($0.last?.isNumber == true && $1.first?.isNumber == true ? "_" : "") + $1.prefix(1).uppercased()
        + $1.dropFirst()
    }
    if joined.count > suffix.count, joined.hasSuffix(suffix) { joined.removeLast(suffix.count) }
    if !isType {
      // In "URLIcon", the last capital starts the next word.
      let capitals: Int = joined.prefix(while: \.isUppercase).count
      let lowered: Int = capitals > 1 && joined.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
      joined = joined.prefix(lowered).lowercased() + joined.dropFirst(lowered)
    }
    guard let first = joined.first, !["init", "self", "Self", "Type", "Protocol"].contains(joined) else { return nil }
    return first.isNumber ? "_" + joined : "`\(joined)`"
  }
}
