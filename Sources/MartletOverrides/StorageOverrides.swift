import Foundation
import MartletFoundation

// These give the app its own folders and defaults, in the same way as the functions in `Overrides.swift`.

@_silgen_name("$s10Foundation12UserDefaultsC8standardACvgZ")
public func standardDefaults() -> UserDefaults { AppDefaults.shared }

@_silgen_name("$s10Foundation12UserDefaultsCACycfC")
public func newDefaults() -> UserDefaults { AppDefaults(suite: nil) }

@_silgen_name("$s10Foundation12UserDefaultsC9suiteNameACSgSSSg_tcfC")
public func newDefaults(suiteName: consuming String?) -> UserDefaults? { AppDefaults(suite: suiteName) }

@_silgen_name("$s20FoundationEssentials11FileManagerC7defaultACvgZ")
public func defaultFileManager() -> FileManager { AppFileManager.shared }

@_silgen_name("$s20FoundationEssentials11FileManagerCACycfC")
public func newFileManager() -> FileManager { AppFileManager() }

@_silgen_name(
  "$s10Foundation35NSSearchPathForDirectoriesInDomainsySaySSG0A10Essentials11FileManagerC06SearchC9DirectoryO_AF0kC10DomainMaskVSbtF"
)
public func searchPaths(
  for directory: FileManager.SearchPathDirectory, in domains: FileManager.SearchPathDomainMask, expandsTilde: Bool
) -> [String] {
  AppFileManager.shared.urls(for: directory, in: domains).map(\.path)
}
