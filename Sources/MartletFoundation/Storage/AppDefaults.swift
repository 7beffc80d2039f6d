import Foundation
import MartletSupport
import Observation
import Synchronization

/// Stands in for `UserDefaults`, which on Linux saves only when told to, not atomically, and outside the app's folder.
package final class AppDefaults: UserDefaults {
  nonisolated(unsafe) package static let shared: AppDefaults = AppDefaults(suite: nil)

  private static let lock: NSLock = NSLock()
  nonisolated(unsafe) private static var registered: [String: Any] = [:]
  /// From `-key value` on the command line.
  private static let arguments: [String: String] = Dictionary(
    zip(CommandLine.arguments, CommandLine.arguments.dropFirst()).filter { $0.0.hasPrefix("-") }
      .map { (String($0.dropFirst()), $1) }
  ) { $1 }

  private let suite: String?
  private var addedSuites: [String] = []
  private var file: DefaultsFile { file(named: suite) }

  package init(suite: String?) {
    self.suite = suite
    super.init(suiteName: nil)!
  }

  private func file(named name: String?) -> DefaultsFile {
    let isOwn: Bool = name == nil || name == Bundle._app.bundleIdentifier
    return DefaultsFile.named(isOwn ? "standard" : "suite.\(name ?? "")") {
      // Where Foundation's own `UserDefaults` keeps them.
      let older: URL = userFolder("XDG_CONFIG_HOME", orInHome: ".config").appendingPathComponent(
        (name ?? ProcessInfo.processInfo.processName) + ".plist")
      return (try? PropertyListSerialization.propertyList(from: Data(contentsOf: older), format: nil)) as? [String: Any]
        ?? [:]
    }
  }

  /// A value as it will be once it has been saved and read back.
  private static func asStored(_ value: Any, key: String) -> Any? {
    let list: Any? = try? PropertyListSerialization.propertyList(
      from: PropertyListSerialization.data(fromPropertyList: [value], format: .binary, options: 0), format: nil)
    if let stored = (list as? [Any])?.first { return stored }
    Diagnostics.report(
      "UserDefaults cannot hold a \(type(of: value)), so \"\(key)\" was not set. Encode it as Data first.")
    return nil
  }

  override package func object(forKey key: String) -> Any? {
    if let found: Any = Self.arguments[key] ?? file[key] { return found }
    let (suites, fallback): ([String], Any?) = Self.lock.withLock { (addedSuites, Self.registered[key]) }
    return suites.lazy.compactMap { self.file(named: $0)[key] }.first ?? fallback
  }

  override package func set(_ value: Any?, forKey key: String) {
    guard let value else { return write(nil, forKey: key, in: file) }
    if let stored = Self.asStored((value as? URL)?.absoluteString ?? value, key: key) {
      write(stored, forKey: key, in: file)
    }
  }

  override package func removeObject(forKey key: String) { write(nil, forKey: key, in: file) }

  private func write(_ value: Any?, forKey key: String, in file: DefaultsFile) {
    file[key] = value
    DefaultsKey.named(key).changed()
    NotificationCenter.default.post(name: UserDefaults.didChangeNotification, object: self)
  }

  override package func set(_ url: URL?, forKey key: String) { set(url?.absoluteString, forKey: key) }

  override package func url(forKey key: String) -> URL? {
    string(forKey: key).flatMap { $0.hasPrefix("/") ? URL(fileURLWithPath: $0) : URL(string: $0) }
  }

  override package func string(forKey key: String) -> String? {
    object(forKey: key).flatMap { $0 as? String ?? ($0 as? NSNumber)?.stringValue }
  }

  private func number(forKey key: String) -> NSNumber? {
    guard let object = object(forKey: key) else { return nil }
    guard let text = object as? String else { return object as? NSNumber }
    if ["yes", "true"].contains(text.lowercased()) { return NSNumber(value: true) }
    return Int(text).map { NSNumber(value: $0) } ?? Double(text).map { NSNumber(value: $0) }
  }

  override package func bool(forKey key: String) -> Bool { number(forKey: key)?.boolValue ?? false }
  override package func integer(forKey key: String) -> Int { number(forKey: key)?.intValue ?? 0 }
  override package func double(forKey key: String) -> Double { number(forKey: key)?.doubleValue ?? 0 }
  override package func float(forKey key: String) -> Float { number(forKey: key)?.floatValue ?? 0 }

  override package func register(defaults: [String: Any]) {
    for (key, value) in defaults {
      let stored: Any? = Self.asStored((value as? URL)?.absoluteString ?? value, key: key)
      Self.lock.withLock { Self.registered[key] = stored }
      DefaultsKey.named(key).changed()
    }
  }

  override package func addSuite(named name: String) { Self.lock.withLock { addedSuites.append(name) } }
  override package func removeSuite(named name: String) { Self.lock.withLock { addedSuites.removeAll { $0 == name } } }

  override package func dictionaryRepresentation() -> [String: Any] {
    let (suites, registered): ([String], [String: Any]) = Self.lock.withLock { (addedSuites, Self.registered) }
    return (suites.reversed() + [suite]).reduce(registered) { $0.merging(file(named: $1).contents) { $1 } }
  }

  override package func persistentDomain(forName name: String) -> [String: Any]? {
    let contents: [String: Any] = file(named: name).contents
    return contents.isEmpty ? nil : contents
  }

  override package func setPersistentDomain(_ domain: [String: Any], forName name: String) {
    let file: DefaultsFile = file(named: name)
    for key in Set(file.contents.keys).union(domain.keys) {
      write(domain[key].flatMap { Self.asStored($0, key: key) }, forKey: key, in: file)
    }
  }

  override package func removePersistentDomain(forName name: String) { setPersistentDomain([:], forName: name) }

  override package func synchronize() -> Bool { (try? file.autosave()) != nil }
}

/// Tells the readers of a key when it is written, in any store.
package final class DefaultsKey: Observable, Sendable {
  private static let all: Mutex<[String: DefaultsKey]> = Mutex([:])
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var value: Void { () }

  package static func named(_ key: String) -> DefaultsKey {
    all.withLock { all in
      let known: DefaultsKey = all[key] ?? DefaultsKey()
      all[key] = known
      return known
    }
  }

  package func noteRead() { registrar.access(self, keyPath: \.value) }
  package func changed() { registrar.withMutation(of: self, keyPath: \.value) {} }
}
