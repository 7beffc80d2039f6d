import Foundation
import MartletFoundation

// Foundation on Linux ignores the user's language, and its string lookup picks the wrong one and crashes on plurals.
// These functions have the symbols of Foundation's own, and the dynamic linker finds them first. That is unofficial,
// and nothing may import this module: the compiler would see each symbol twice.

@_silgen_name("$s20FoundationEssentials6LocaleV7currentACvgZ")
public func currentLocale() -> Locale { UserSettings.locale }

@_silgen_name("$s20FoundationEssentials6LocaleV19autoupdatingCurrentACvgZ")
public func autoupdatingLocale() -> Locale { UserSettings.locale }

@_silgen_name("$s20FoundationEssentials6LocaleV18preferredLanguagesSaySSGvgZ")
public func preferredLanguages() -> [String] { UserSettings.languages }

@_silgen_name("$s20FoundationEssentials8CalendarV7currentACvgZ")
public func currentCalendar() -> Calendar { UserSettings.calendar }

@_silgen_name("$s20FoundationEssentials8CalendarV19autoupdatingCurrentACvgZ")
public func autoupdatingCalendar() -> Calendar { UserSettings.calendar }

@_silgen_name("$s10Foundation17NSLocalizedString_9tableName6bundle5value7commentS2S_SSSgAA6BundleCS2StF")
public func localizedString(key: String, table: String?, bundle: Bundle, value: String, comment: String) -> String {
  bundle._localizedString(forKey: key, value: value, table: table)
}

@_silgen_name("$sSS10FoundationE25localizedStringWithFormatyS2S_s7CVarArg_pdtFZ")
public func localizedString(format: String, arguments: [any CVarArg]) -> String {
  DeferredFormats.string(format: format, locale: UserSettings.locale, arguments: arguments)
}

// An initializer owns its variadic arguments.

@_silgen_name("$sSS10FoundationE6format_S2Sh_s7CVarArg_pdtcfC")
public func string(format: String, variadic: consuming [any CVarArg]) -> String {
  DeferredFormats.string(format: format, locale: nil, arguments: variadic)
}

@_silgen_name("$sSS10FoundationE6format6locale_S2Sh_0A10Essentials6LocaleVSghs7CVarArg_pdtcfC")
public func string(format: String, locale: Locale?, variadic: consuming [any CVarArg]) -> String {
  DeferredFormats.string(format: format, locale: locale, arguments: variadic)
}

@_silgen_name("$sSS10FoundationE6format9argumentsS2Sh_Says7CVarArg_pGhtcfC")
public func string(format: String, arguments: [any CVarArg]) -> String {
  DeferredFormats.string(format: format, locale: nil, arguments: arguments)
}

@_silgen_name("$sSS10FoundationE6format6locale9argumentsS2Sh_0A10Essentials6LocaleVSghSays7CVarArg_pGhtcfC")
public func string(format: String, locale: Locale?, arguments: [any CVarArg]) -> String {
  DeferredFormats.string(format: format, locale: locale, arguments: arguments)
}
