/// A value whose readers are updated within the change that writes it, where an observable one would wait for the next.
@MainActor package final class Tracked<Value> {
  private var stored: Value
  private let source: Source = Source()

  package init(_ value: Value) { stored = value }

  package var value: Value {
    get {
      source.noteRead()
      return stored
    }
    set {
      guard !isSameValue(stored, newValue) else { return }
      stored = newValue
      source.notifyReaders()
    }
  }
}
