/// What a build is for. Each kind has a folder of its own in the cache.
package enum BuildKind: String, Sendable {
  case debug, release
  /// Its modules can be imported with `@testable`.
  case test
  /// Its bodies can be replaced while it runs, and its views say where they are written.
  case live
  /// The same, for code that does not compile with the views' places.
  case unplaced
  /// A release that finds its libraries in the folder above it.
  case package

  var isOptimized: Bool { self == .release || self == .package }
  var isLive: Bool { self == .live || self == .unplaced }

  func compilerOptions(for module: Module, isMain: Bool) -> [String] {
    let frontend: [String] =
      isLive && !module.isFetched
      ? ["-enable-implicit-dynamic", "-enable-private-imports"]
      : self == .test && !isMain ? ["-entry-point-function-name", module.name + "_main"] : []
    return frontend.flatMap { ["-Xfrontend", $0] } + (self == .test ? ["-enable-testing"] : [])
  }
}
