/// When an animation counts as complete.
public struct AnimationCompletionCriteria: Hashable, Sendable {
  private let waitsForRest: Bool

  /// When it has done what it is for. A spring has after its duration, though it still moves a little.
  public static let logicallyComplete: Self = Self(waitsForRest: false)
  /// When it is at rest.
  public static let removed: Self = Self(waitsForRest: true)
}

/// An action that waits for the batches of a transaction, and for the animations that those start.
final class AnimationCompletion: IdentityHashable, @unchecked Sendable {
  /// Spares apps that have none a search for them.
  nonisolated(unsafe) private(set) static var isInUse: Bool = false

  let criteria: AnimationCompletionCriteria
  private var action: (() -> Void)?
  private var holds: Int = 0

  init(criteria: AnimationCompletionCriteria, action: @escaping () -> Void) {
    (self.criteria, self.action, Self.isInUse) = (criteria, action, true)
  }

  @MainActor func hold() { holds += 1 }

  @MainActor func release() {
    holds -= 1
    if holds == 0, let action = action.take() { Scheduler.runAfterFlush(in: nil, action) }
  }

  /// A frame later, since an action that starts itself again must not keep the app busy once its view is gone.
  @MainActor func runSoonIfUnused() {
    guard holds == 0, let action = action.take() else { return }
    DispatchQueue.main.asyncAfter(deadline: .now() + 1 / 60, execute: DispatchWorkItem(block: action))
  }
}
