import Foundation
import Observation
import Synchronization

/// Keeps the actions that undo changes, and those that redo them. What is registered during one event is one step.
@Observable open class UndoManager: @unchecked Sendable {
  private struct Step {
    var actions: [(target: ObjectIdentifier, run: () -> Void)] = []
    var name: String = ""
    /// Nil once nothing more may join it.
    var event: Int?
  }

  private static let event: Atomic<Int> = Atomic(0)

  private var undoSteps: [Step] = []
  private var redoSteps: [Step] = []
  @ObservationIgnored private var disablings: Int = 0
  /// Gathers what is registered inside a group, or while a step is played.
  @ObservationIgnored private var group: Step = Step()

  /// How many groups are open.
  @ObservationIgnored public private(set) var groupingLevel: Int = 0
  /// Whether a step is being undone.
  @ObservationIgnored public private(set) var isUndoing: Bool = false
  /// Whether a step is being redone.
  @ObservationIgnored public private(set) var isRedoing: Bool = false
  /// Whether all that is registered during one event is one step.
  @ObservationIgnored public var groupsByEvent: Bool = true
  /// The most steps that are kept, or 0 for all.
  @ObservationIgnored public var levelsOfUndo: Int = 0

  /// Creates a manager with nothing to undo.
  public init() {}

  package static func endEvent() { event.add(1, ordering: .relaxed) }

  /// Whether there is a step to undo.
  public var canUndo: Bool { !undoSteps.isEmpty }
  /// Whether there is a step to redo.
  public var canRedo: Bool { !redoSteps.isEmpty }
  /// The name of the step that would be undone.
  public var undoActionName: String { undoSteps.last?.name ?? "" }
  /// The name of the step that would be redone.
  public var redoActionName: String { redoSteps.last?.name ?? "" }
  /// Whether actions are being kept.
  public var isUndoRegistrationEnabled: Bool { disablings == 0 }

  /// Registers the action that undoes a change. The target is not kept alive.
  public func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping (Target) -> Void) {
    guard isUndoRegistrationEnabled else { return }
    beginUndoGrouping()
    group.actions.append((ObjectIdentifier(target), { [weak target] in target.map(handler) }))
    endUndoGrouping()
  }

  /// Names the step that is being registered.
  public func setActionName(_ actionName: String) {
    if groupingLevel == 0, undoSteps.last?.event == Self.event.load(ordering: .relaxed) {
      undoSteps[undoSteps.count - 1].name = actionName
    } else {
      group.name = actionName
    }
  }

  /// Starts a group of actions that are undone together.
  public func beginUndoGrouping() { groupingLevel += 1 }

  /// Ends a group.
  public func endUndoGrouping() {
    groupingLevel = max(0, groupingLevel - 1)
    guard groupingLevel == 0, case var step = exchange(&group, with: Step()), !step.actions.isEmpty else { return }
    if isUndoing { return redoSteps.append(step) }
    if !isRedoing {
      if canRedo { redoSteps = [] }
      step.event = groupsByEvent ? Self.event.load(ordering: .relaxed) : nil
    }
    if step.event != nil, undoSteps.last?.event == step.event {
      undoSteps[undoSteps.count - 1].actions += step.actions
      return
    }
    undoSteps.append(step)
    if levelsOfUndo > 0 { undoSteps = undoSteps.suffix(levelsOfUndo) }
    DispatchQueue.main.async { Self.endEvent() }
  }

  /// Undoes the latest step.
  public func undo() {
    isUndoing = true
    play(undoSteps.popLast())
    isUndoing = false
  }

  /// Redoes the step that was last undone.
  public func redo() {
    isRedoing = true
    play(redoSteps.popLast())
    isRedoing = false
  }

  private func play(_ step: Step?) {
    guard let step else { return }
    Self.endEvent()
    beginUndoGrouping()
    group.name = step.name
    for action in step.actions.reversed() { action.run() }
    endUndoGrouping()
  }

  /// Stops keeping actions, until a call to `enableUndoRegistration`.
  public func disableUndoRegistration() { disablings += 1 }
  /// Balances a call to `disableUndoRegistration`.
  public func enableUndoRegistration() { disablings = max(0, disablings - 1) }

  /// Forgets every step.
  public func removeAllActions() { (undoSteps, redoSteps) = ([], []) }

  /// Forgets the actions of one target.
  public func removeAllActions(withTarget target: AnyObject) {
    func pruned(_ steps: [Step]) -> [Step] {
      steps.map { Step(actions: $0.actions.filter { $0.target != ObjectIdentifier(target) }, name: $0.name) }
        .filter { !$0.actions.isEmpty }
    }
    (undoSteps, redoSteps) = (pruned(undoSteps), pruned(redoSteps))
  }
}
