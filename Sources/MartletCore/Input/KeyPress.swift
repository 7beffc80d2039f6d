/// A key that was pressed, held or let go.
public struct KeyPress: Sendable {
  /// The stages of a key press.
  public struct Phases: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }
    /// The key went down, is being held, or came up.
    public static let down: Self = Self(rawValue: 1), `repeat`: Self = Self(rawValue: 2), up: Self = Self(rawValue: 4)
    /// Every stage.
    public static let all: Self = [.down, .repeat, .up]
  }

  /// Whether an action used a key.
  public enum Result: Hashable, Sendable {
    case handled, ignored
  }

  /// The stage that this is.
  public let phase: Phases
  /// The key, in lower case.
  public let key: KeyEquivalent
  /// What it would type.
  public let characters: String
  /// The keys that were held down. Ctrl is both `command` and `control`.
  public let modifiers: EventModifiers

  init?(_ event: KeyEvent, characters: String, phase: Phases) {
    guard
      let key = KeyEquivalent.names.first(where: { $1 == event.name })?.key
        ?? characters.lowercased().first.map({ KeyEquivalent($0) })
    else { return nil }
    (self.phase, self.key, self.characters) = (phase, key, characters.isEmpty ? String(key.character) : characters)
    let pairs: [(KeyEvent.Modifiers, EventModifiers)] = [
      (.shift, .shift), (.control, [.command, .control]), (.alt, .option),
    ]
    modifiers = EventModifiers(pairs.filter { event.modifiers.contains($0.0) }.map(\.1))
  }
}

/// Which way an arrow key points.
public enum MoveCommandDirection: Hashable, Sendable {
  case up, down, left, right
}

extension View {
  /// Runs an action for keys while the focus is on or in this view, before the focused view sees them.
  public func onKeyPress(phases: KeyPress.Phases = [.down, .repeat], action: @escaping (KeyPress) -> KeyPress.Result)
    -> some View
  {
    interaction { $0.onKeyPress = { phases.contains($0.phase) && action($0) == .handled } }
  }

  /// Runs an action for some keys.
  public func onKeyPress(
    keys: Set<KeyEquivalent>, phases: KeyPress.Phases = [.down, .repeat],
    action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View {
    onKeyPress(phases: phases) { keys.contains($0.key) ? action($0) : .ignored }
  }

  /// Runs an action for one key.
  public func onKeyPress(_ key: KeyEquivalent, phases: KeyPress.Phases, action: @escaping (KeyPress) -> KeyPress.Result)
    -> some View
  {
    onKeyPress(keys: [key], phases: phases, action: action)
  }

  /// Runs an action when one key goes down, and as it repeats.
  public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View {
    onKeyPress(keys: [key]) { _ in action() }
  }

  /// Runs an action for the keys that type some characters.
  public func onKeyPress(
    characters: CharacterSet, phases: KeyPress.Phases = [.down, .repeat],
    action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View {
    onKeyPress(phases: phases) { $0.characters.unicodeScalars.allSatisfy(characters.contains) ? action($0) : .ignored }
  }

  /// Runs an action for Escape while the focus is on or in this view.
  public func onExitCommand(perform action: (() -> Void)?) -> some View { onKeys(["Escape": action]) }

  /// Runs an action for Delete and Backspace, unless a text field takes them.
  public func onDeleteCommand(perform action: (() -> Void)?) -> some View {
    onKeys(["Delete": action, "BackSpace": action])
  }

  /// Runs an action for the arrow keys, unless the focused control takes them.
  public func onMoveCommand(perform action: ((MoveCommandDirection) -> Void)?) -> some View {
    let directions: [String: MoveCommandDirection] = ["Up": .up, "Down": .down, "Left": .left, "Right": .right]
    return onKeys(directions.mapValues { direction in action.map { action in { action(direction) } } })
  }

  /// Runs actions for keys with no modifier, by their names.
  package func onKeys(_ actions: [String: (() -> Void)?]) -> some View {
    interaction { $0.onKey = { $0.modifiers.isEmpty && actions[$0.name]??() != nil } }
  }
}
