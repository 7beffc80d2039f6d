@MainActor private var waiting: [(transaction: Transaction, run: () -> Void)] = []

/// Runs an action, in the current transaction, once the app's code has returned and before any view is updated.
@MainActor package func atEndOfEvent(_ action: @escaping () -> Void) {
  if waiting.isEmpty { DispatchQueue.main.async(execute: endEvent) }
  waiting.append((.current, action))
}

@MainActor func endEvent() {
  while !waiting.isEmpty, case (let transaction, let run) = waiting.removeFirst() { withTransaction(transaction, run) }
  UndoManager.endEvent()
}
