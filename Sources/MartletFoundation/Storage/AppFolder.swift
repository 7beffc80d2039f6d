import Foundation
import MartletSupport

/// The folder that holds all of an app's data, laid out as an app's container is on iOS.
package enum AppFolder {
  private static let isTest: Bool = Bundle.main.executablePath?.hasSuffix(".xctest") == true

  private static let root: URL = {
    if let given = ProcessInfo.processInfo.environment["MARTLET_DATA"], !given.isEmpty {
      return URL(fileURLWithPath: given, isDirectory: true).absoluteURL
    }
    if isTest {
      atexit { try? FileManager.default.removeItem(at: AppFolder.root) }
      return URL.temporaryDirectory.appendingPathComponent("martlet-\(UUID())", isDirectory: true)
    }
    let identity: AppIdentity =
      (try? JSONDecoder().decode(
        AppIdentity.self, from: Data(contentsOf: Bundle._app.bundleURL.appendingPathComponent(AppIdentity.fileName))))
      ?? AppIdentity(programName: ProcessInfo.processInfo.processName)
    let base: URL = userFolder("XDG_DATA_HOME", orInHome: ".local/share")
    let folder: URL = base.appendingPathComponent(identity.declared ?? identity.derived, isDirectory: true)
    // An app that gains an identifier keeps its data. This fails if there is none, or if the new folder is in use.
    rename(base.appendingPathComponent(identity.derived).path, folder.path)
    return folder
  }()

  /// A folder inside it, which is made if it can be. Whatever then writes there reports a failure.
  package static func folder(_ path: String) -> URL {
    let folder: URL = root.appendingPathComponent(path, isDirectory: true)
    for level in [root, folder] {
      try? FileManager.default.createDirectory(
        at: level, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    }
    return folder
  }

  static func place(of path: String) -> URL { root.appendingPathComponent(path) }

  /// Nil for the folders that are the user's rather than the app's.
  package static func folder(for directory: FileManager.SearchPathDirectory) -> URL? {
    switch directory {
    case .documentDirectory: .documentsDirectory
    case .libraryDirectory: .libraryDirectory
    case .applicationSupportDirectory: .applicationSupportDirectory
    case .cachesDirectory: .cachesDirectory
    default: nil
    }
  }
}

extension URL {
  /// The app's own folder for the person's documents.
  public static var documentsDirectory: URL { AppFolder.folder("Documents") }
  /// The app's own folder for everything else.
  public static var libraryDirectory: URL { AppFolder.folder("Library") }
  /// The app's own folder for the files that it needs.
  public static var applicationSupportDirectory: URL { AppFolder.folder("Library/Application Support") }
  /// The app's own folder for the files that it can make again.
  public static var cachesDirectory: URL { AppFolder.folder("Library/Caches") }

  /// The user's desktop.
  public static var desktopDirectory: URL { userDirectory(.desktopDirectory) }
  /// The user's folder for downloads.
  public static var downloadsDirectory: URL { userDirectory(.downloadsDirectory) }
  /// The user's folder for pictures.
  public static var picturesDirectory: URL { userDirectory(.picturesDirectory) }
  /// The user's folder for music.
  public static var musicDirectory: URL { userDirectory(.musicDirectory) }
  /// The user's folder for films.
  public static var moviesDirectory: URL { userDirectory(.moviesDirectory) }

  private static func userDirectory(_ directory: FileManager.SearchPathDirectory) -> URL {
    FileManager.default.urls(for: directory, in: .userDomainMask).first ?? homeDirectory
  }
}

/// Stands in for `FileManager.default`, whose folders on Linux are shared by all apps.
package final class AppFileManager: FileManager, @unchecked Sendable {
  package static let shared: AppFileManager = AppFileManager()

  override package func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL] {
    (domainMask.contains(.userDomainMask) ? AppFolder.folder(for: directory) : nil).map { [$0] }
      ?? super.urls(for: directory, in: domainMask)
  }
}
