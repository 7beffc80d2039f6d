import Foundation
import MartletCatalogs

/// The user's languages and region, as the environment variables of a Linux desktop give them.
package enum UserSettings {
  private static let variables: [String: String] = ProcessInfo.processInfo.environment

  /// The first of some variables that is set, as a locale's identifier. The C locale counts as US English.
  private static func setting(_ names: String...) -> String {
    identifier(fromPOSIX: names.lazy.compactMap { variables[$0] }.first { !$0.isEmpty } ?? "C")
  }

  private static func identifier(fromPOSIX setting: String) -> String {
    let name: Substring = setting.prefix { $0 != "." && $0 != "@" }
    guard name.first?.isLetter == true, name != "C", name != "POSIX" else { return "en_US" }
    var parts: [Substring] = name.split { $0 == "_" || $0 == "-" }
    if setting.hasSuffix("@latin") { parts.insert("Latn", at: 1) }
    if setting.hasSuffix("@cyrillic") { parts.insert("Cyrl", at: 1) }
    return parts.joined(separator: "_")
  }

  /// Most wanted first, as in `fr-CA`.
  package static let languages: [String] = {
    let listed: [String] = (variables["LANGUAGE"] ?? "").split(separator: ":").map { identifier(fromPOSIX: String($0)) }
    let all: [String] = listed + [setting("LC_ALL", "LC_MESSAGES", "LANG")]
    return all.reduce(into: [String]()) { if !$0.contains($1) { $0.append($1) } }.map { $0.replacing("_", with: "-") }
  }()

  /// The first language, in the region of numbers, with the clock, units and currency that the user has set apart.
  package static let locale: Locale = {
    let formats: String = setting("LC_ALL", "LC_NUMERIC", "LANG")
    let apart: [Locale?] = ["LC_TIME", "LC_MEASUREMENT", "LC_MONETARY"].map { name in
      let own: String = setting("LC_ALL", name, "LC_NUMERIC", "LANG")
      return own == formats ? nil : Locale(identifier: own)
    }
    guard apart.contains(where: { $0 != nil }) else { return locale(inRegionOf: formats) }
    var components: Locale.Components = Locale.Components(identifier: locale(inRegionOf: formats).identifier)
    (components.hourCycle, components.firstDayOfWeek) = (apart[0]?.hourCycle, apart[0]?.firstDayOfWeek)
    (components.measurementSystem, components.currency) = (apart[1]?.measurementSystem, apart[2]?.currency)
    return Locale(components: components)
  }()

  private static func locale(inRegionOf formats: String) -> Locale {
    let (own, other): ([Substring], [Substring]) = (languages[0].split(separator: "-"), formats.split(separator: "_"))
    func region(_ parts: [Substring]) -> Substring? { parts.dropFirst().first { $0.count <= 3 } }
    let hasOwnRegion: Bool = region(own) != nil
    let isSet: Bool = formats != "en_US" || !hasOwnRegion
    guard isSet, let wanted = region(other), wanted != region(own) else {
      return Locale(identifier: own.joined(separator: "_"))
    }
    // The script is spelled out where the new region would imply another: Taiwan's Chinese stays traditional.
    func script(_ identifier: String) -> Substring? {
      Locale.Language(identifier: identifier).maximalIdentifier.split(separator: "-").first { $0.count == 4 }
    }
    let kept: Substring? = script(languages[0]) == script("\(own[0])-\(wanted)") ? nil : script(languages[0])
    return Locale(identifier: [own[0], kept, wanted].compactMap { $0 }.joined(separator: "_"))
  }

  package static var calendar: Calendar {
    var calendar: Calendar = locale.calendar
    calendar.timeZone = .current
    return calendar
  }

  /// The variant of strings for the platform that `martlet` was asked for.
  package static let device: Device = variables["MARTLET_PLATFORM"] == "macos" ? .mac : .iphone
}

extension Bundle {
  /// Where the app's resources are. In a Swift package that is not Foundation's main bundle.
  nonisolated(unsafe) public package(set) static var _app: Bundle = .main
}
