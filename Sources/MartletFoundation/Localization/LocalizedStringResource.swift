import Foundation

/// A string that is looked up later, in whatever language is wanted then.
public struct LocalizedStringResource: Equatable, ExpressibleByStringInterpolation, Sendable {
  /// Which bundle has the string.
  public enum BundleDescription: Sendable {
    case main
    case forClass(AnyClass)
    case atURL(URL)
  }

  /// The key in the table.
  public let key: String
  /// What is shown if the table does not have the key.
  public let defaultValue: String.LocalizationValue
  /// The table, or nil for `Localizable`.
  public let table: String?
  /// The bundle that has the table.
  public let bundle: BundleDescription
  /// Picks the language, and formats what is interpolated.
  public var locale: Locale

  private init(
    key: String, _ value: String.LocalizationValue, _ table: String?, _ locale: Locale, _ bundle: BundleDescription
  ) {
    (self.key, defaultValue, self.table, self.locale, self.bundle) = (key, value, table, locale, bundle)
  }

  /// Creates a resource whose key is its text.
  public init(
    _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
    bundle: BundleDescription = .main, comment: StaticString? = nil
  ) {
    self.init(key: keyAndValue.message.key, keyAndValue, table, locale, bundle)
  }

  /// Creates a resource with a key and a default value.
  public init(
    _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
    bundle: BundleDescription = .main, comment: StaticString? = nil
  ) {
    self.init(key: key.description, defaultValue, table, locale, bundle)
  }

  /// Creates a resource in a bundle, whose key is its text.
  @_disfavoredOverload public init(
    _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current, bundle: Bundle,
    comment: StaticString? = nil
  ) {
    self.init(keyAndValue, table: table, locale: locale, bundle: .atURL(bundle.bundleURL))
  }

  /// Creates a resource in a bundle, with a key and a default value.
  @_disfavoredOverload public init(
    _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
    bundle: Bundle, comment: StaticString? = nil
  ) {
    self.init(key, defaultValue: defaultValue, table: table, locale: locale, bundle: .atURL(bundle.bundleURL))
  }

  public init(stringLiteral value: String) { self.init(String.LocalizationValue(value), table: nil) }

  public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
    self.init(String.LocalizationValue(stringInterpolation: stringInterpolation), table: nil)
  }

  public static func == (a: Self, b: Self) -> Bool {
    a.defaultValue == b.defaultValue && a.locale == b.locale && a.source == b.source
  }

  package var source: StringSource {
    let owner: Bundle? =
      switch bundle {
      case .main: nil
      case .forClass(let type): Bundle(for: type)
      case .atURL(let url): Bundle(url: url)
      }
    return StringSource(table: table, bundle: owner, key: key)
  }

  /// A locale that was set on the resource beats the one around it.
  func string(in outer: Locale) -> String {
    Localizer.of(locale == .current ? outer : locale).string(of: defaultValue.message, in: source)
  }
}

/// A type with a localized description.
public protocol CustomLocalizedStringResourceConvertible {
  /// The description.
  var localizedStringResource: LocalizedStringResource { get }
}

extension LocalizedStringResource: CustomLocalizedStringResourceConvertible {
  public var localizedStringResource: LocalizedStringResource { self }
}
