import MartletCore

/// What kind of field is submitted.
public struct SubmitTriggers: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// A text field.
  public static let text: SubmitTriggers = SubmitTriggers(rawValue: 1)
  /// A search field.
  public static let search: SubmitTriggers = SubmitTriggers(rawValue: 2)
}

struct SubmitAction {
  let triggers: SubmitTriggers
  let run: () -> Void
}

extension EnvironmentValues {
  @Entry var submitActions: [SubmitAction] = []
}

extension View {
  /// Runs an action when Return is pressed in a text field in this view.
  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
    transformEnvironment(\.submitActions) { $0.insert(SubmitAction(triggers: triggers, run: action), at: 0) }
  }

  /// Keeps the fields in this view from running the `onSubmit` actions around it.
  public func submitScope(_ isBlocking: Bool = true) -> some View {
    transformEnvironment(\.submitActions) { if isBlocking { $0 = [] } }
  }
}
