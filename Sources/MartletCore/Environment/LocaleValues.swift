/// The way that a layout runs across.
public enum LayoutDirection: CaseIterable, Hashable, Sendable {
  case leftToRight, rightToLeft

  /// Spares apps that never run from the right a look-up for each view.
  nonisolated(unsafe) fileprivate static var mayBeRightToLeft: Bool = false
}

private enum LocalizerKey: EnvironmentKey {
  static var defaultValue: Localizer { .current }
}

private enum DirectionKey: EnvironmentKey {
  static var defaultValue: LayoutDirection? { nil }
}

extension EnvironmentValues {
  var localizer: Localizer { self[LocalizerKey.self] }
  var ownLayoutDirection: LayoutDirection? { self[DirectionKey.self] }
  @Entry private var ownCalendar: Calendar? = nil
  @Entry private var ownTimeZone: TimeZone? = nil

  /// The language that text is translated into, and the region that it is formatted for. By default they are the user's.
  public var locale: Locale {
    get { localizer.locale }
    set {
      self[LocalizerKey.self] = .of(newValue)
      if localizer.isRightToLeft { LayoutDirection.mayBeRightToLeft = true }
    }
  }

  /// The way that layouts run. Unless it is set, it is that of the locale's language.
  public var layoutDirection: LayoutDirection {
    get { ownLayoutDirection ?? (localizer.isRightToLeft ? .rightToLeft : .leftToRight) }
    set {
      self[DirectionKey.self] = newValue
      if newValue == .rightToLeft { LayoutDirection.mayBeRightToLeft = true }
    }
  }

  /// The calendar that dates are shown in. Unless it is set, it is the locale's.
  public var calendar: Calendar {
    get { ownCalendar ?? formatContext.calendar }
    set { ownCalendar = newValue }
  }

  /// The time zone that dates are shown in.
  public var timeZone: TimeZone {
    get { ownTimeZone ?? .current }
    set { ownTimeZone = newValue }
  }

  var formatContext: FormatContext { FormatContext(locale: locale, calendar: ownCalendar, timeZone: ownTimeZone) }
}

extension EnvironmentScope {
  /// Layout reads this without being tracked. When it changes, the whole window is laid out again.
  var isRightToLeft: Bool {
    guard LayoutDirection.mayBeRightToLeft else { return false }
    let own: LayoutDirection? = peek(ObjectIdentifier(DirectionKey.self))?.value(as: LayoutDirection?.self) ?? nil
    return own.map { $0 == .rightToLeft } ?? peek(ObjectIdentifier(LocalizerKey.self))?.value(as: Localizer.self)
      .isRightToLeft ?? false
  }
}
