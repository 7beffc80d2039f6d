import Foundation

/// A file, or a folder of them, in memory.
public final class FileWrapper {
  /// What is in it, if it is a file.
  public let regularFileContents: Data?
  /// What is in it by name, if it is a folder.
  public let fileWrappers: [String: FileWrapper]?
  /// The name that it would like to have.
  public var preferredFilename: String?

  /// Creates a file.
  public init(regularFileWithContents contents: Data) { (regularFileContents, fileWrappers) = (contents, nil) }
  /// Creates a folder.
  public init(directoryWithFileWrappers children: [String: FileWrapper]) {
    (regularFileContents, fileWrappers) = (nil, children)
  }

  /// Whether it is a file.
  public var isRegularFile: Bool { regularFileContents != nil }
  /// Whether it is a folder.
  public var isDirectory: Bool { fileWrappers != nil }

  /// Foundation's atomic write would make a private file readable by all.
  private static func replace(_ file: URL, with data: Data) throws {
    guard let mode = try? FileManager.default.attributesOfItem(atPath: file.path)[.posixPermissions] else {
      return try data.write(to: file, options: .atomic)
    }
    let draft: URL = file.deletingLastPathComponent().appendingPathComponent("." + UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: draft) }
    try Data().write(to: draft)
    try FileManager.default.setAttributes([.posixPermissions: mode], ofItemAtPath: draft.path)
    let handle: FileHandle = try FileHandle(forWritingTo: draft)
    try handle.write(contentsOf: data)
    try handle.synchronize()
    guard rename(draft.path, file.path) == 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
  }

  /// Each file is replaced whole or not at all.
  package func write(to url: URL) throws {
    if let regularFileContents {
      return try Self.replace(url.resolvingSymlinksInPath(), with: regularFileContents)
    }
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    for (name, child) in fileWrappers ?? [:] {
      guard !name.contains("/"), name != ".." else { throw CocoaError(.fileWriteInvalidFileName) }
      try child.write(to: url.appendingPathComponent(name))
    }
  }
}
