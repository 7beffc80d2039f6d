/// A key, named by its character.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
  /// What the key types, or a character that stands for it.
  public var character: Character

  /// Creates a key.
  public init(_ character: Character) { self.character = character }
  public init(extendedGraphemeClusterLiteral: Character) { self.init(extendedGraphemeClusterLiteral) }

  /// An arrow key.
  public static let upArrow: Self = "\u{F700}", downArrow: Self = "\u{F701}", leftArrow: Self = "\u{F702}",
    rightArrow: Self = "\u{F703}"
  /// A key that moves a long way.
  public static let home: Self = "\u{F729}", end: Self = "\u{F72B}", pageUp: Self = "\u{F72C}",
    pageDown: Self = "\u{F72D}"
  /// Backspace, and Delete.
  public static let delete: Self = "\u{8}", deleteForward: Self = "\u{F728}"
  /// The key of that name.
  public static let escape: Self = "\u{1B}", `return`: Self = "\r", space: Self = " ", tab: Self = "\t"

  static let names: [KeyEquivalent: String] = [
    upArrow: "Up", downArrow: "Down", leftArrow: "Left", rightArrow: "Right", home: "Home", end: "End",
    pageUp: "Page_Up",
    pageDown: "Page_Down", delete: "BackSpace", deleteForward: "Delete", escape: "Escape", .return: "Return",
    space: "space", tab: "Tab",
  ]
}

/// Keys that are held down with another.
public struct EventModifiers: OptionSet, Hashable, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Shift.
  public static let shift: Self = Self(rawValue: 2)
  /// Ctrl, which stands for both.
  public static let control: Self = Self(rawValue: 4), command: Self = Self(rawValue: 16)
  /// Alt.
  public static let option: Self = Self(rawValue: 8)
}

/// Keys that press a control.
public struct KeyboardShortcut: Hashable, Sendable {
  /// The key that is pressed.
  public var key: KeyEquivalent
  /// The keys that are held down.
  public var modifiers: EventModifiers

  /// Creates a shortcut.
  public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
    (self.key, self.modifiers) = (key, modifiers)
  }

  /// Return, and Escape.
  public static let defaultAction: Self = Self(.return, modifiers: []),
    cancelAction: Self = Self(.escape, modifiers: [])

  /// As a menu shows it.
  package var hint: String {
    let held: [(EventModifiers, String)] = [([.command, .control], "Ctrl+"), (.option, "Alt+"), (.shift, "Shift+")]
    return held.filter { !modifiers.isDisjoint(with: $0.0) }.map(\.1).joined()
      + (KeyEquivalent.names[key].map { $0.replacing("_", with: " ").capitalized } ?? key.character.uppercased())
  }

  func matches(_ event: KeyEvent) -> Bool {
    let name: String = KeyEquivalent.names[key] ?? key.character.lowercased()
    // Whether a digit or a sign takes Shift depends on the keyboard.
    let mayTakeShift: Bool = name.count == 1 && !key.character.isLetter && !modifiers.contains(.shift)
    return event.name == name
      && event.modifiers.contains(.control) == !modifiers.isDisjoint(with: [.command, .control])
      && event.modifiers.contains(.alt) == modifiers.contains(.option)
      && (mayTakeShift || event.modifiers.contains(.shift) == modifiers.contains(.shift))
  }
}

extension EnvironmentValues {
  /// The shortcut of the control that is being made.
  @Entry public package(set) var keyboardShortcut: KeyboardShortcut? = nil
}

extension View {
  /// Has some keys press the first control in this view, while that is on screen and enabled.
  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
    environment(\.keyboardShortcut, shortcut).interaction { $0.shortcut = shortcut }
  }

  /// Has some keys press the first control in this view. Command is Ctrl.
  public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View {
    keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers))
  }
}
