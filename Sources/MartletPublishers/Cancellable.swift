import Foundation

/// Something under way that can be stopped.
public protocol Cancellable {
  /// Stops it.
  func cancel()
}

/// Stops something when it is cancelled, or when nothing holds it any more.
public final class AnyCancellable: Cancellable, Hashable {
  private let lock: NSLock = NSLock()
  private var action: (() -> Void)?

  /// Creates one that runs a closure, once.
  public init(_ cancel: @escaping () -> Void) { action = cancel }
  /// Hides the type of another.
  public init<C: Cancellable>(_ canceller: C) { action = canceller.cancel }

  deinit { cancel() }

  public func cancel() { lock.withLock { action.take() }?() }

  public static func == (a: AnyCancellable, b: AnyCancellable) -> Bool { a === b }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension Cancellable {
  /// Keeps it going for as long as a set holds it.
  public func store(in set: inout Set<AnyCancellable>) { set.insert(self as? AnyCancellable ?? AnyCancellable(self)) }

  /// Keeps it going for as long as a collection holds it.
  public func store<C: RangeReplaceableCollection<AnyCancellable>>(in collection: inout C) {
    collection.append(self as? AnyCancellable ?? AnyCancellable(self))
  }
}
