import Foundation
import Synchronization

/// An object that says when it is about to change.
public protocol ObservableObject: AnyObject {
  /// The type of what says so.
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never
  /// Gives a value before each change. By default, the `@Published` properties set it off.
  var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  public var objectWillChange: ObservableObjectPublisher { .of(self) }
}

/// Says that an object is about to change.
public final class ObservableObjectPublisher: _ComposedPublisher, @unchecked Sendable {
  private struct Entry: @unchecked Sendable {
    weak var owner: AnyObject?
    let publisher: ObservableObjectPublisher
  }

  /// A protocol cannot store anything in the object itself.
  private static let table: Mutex<(entries: [ObjectIdentifier: Entry], sweepCount: Int)> = Mutex(([:], 64))

  private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()

  /// Creates a publisher.
  public init() {}

  public var _body: AnyPublisher<Void, Never> { AnyPublisher(subject) }

  /// Says so.
  public func send() { subject.send() }

  /// Nil if nobody has asked for the object's publisher.
  package static func existing(for owner: AnyObject) -> ObservableObjectPublisher? {
    let key: ObjectIdentifier = ObjectIdentifier(owner)
    return table.withLock { $0.entries[key] }.flatMap { $0.owner == nil ? nil : $0.publisher }
  }

  fileprivate static func of(_ owner: AnyObject) -> ObservableObjectPublisher {
    if let known = existing(for: owner) { return known }
    let (key, new): (ObjectIdentifier, Entry) = (
      ObjectIdentifier(owner), Entry(owner: owner, publisher: ObservableObjectPublisher())
    )
    // What is dropped is let go of outside the lock, as that can run any deinitializer.
    let (entry, _): (Entry, [Entry?]) = table.withLock { table in
      if let known = table.entries[key], known.owner != nil { return (known, []) }
      var dropped: [Entry?] = [table.entries.updateValue(new, forKey: key)]
      if table.entries.count > table.sweepCount {
        dropped += table.entries.filter { $0.value.owner == nil }.keys.map { table.entries.removeValue(forKey: $0) }
        table.sweepCount = Swift.max(64, table.entries.count * 2)
      }
      return (new, dropped)
    }
    return entry.publisher
  }
}

/// A property of a class that gives each new value, just before it has it.
@propertyWrapper public struct Published<Value> {
  fileprivate final class Storage {
    private let lock: NSLock = NSLock()
    private var stored: Value
    /// Made when the publisher is first used.
    private var knownAudience: Audience<Value, Never>?
    weak var owner: AnyObject?
    var assignments: [AnyCancellable] = []

    init(_ value: Value) { stored = value }

    deinit { knownAudience?.finish(.finished) }

    var value: Value { lock.withLock { stored } }

    var audience: Audience<Value, Never> {
      lock.withLock {
        let made: Audience<Value, Never> = knownAudience ?? Audience(latest: .some(stored))
        knownAudience = made
        return made
      }
    }

    func set(_ new: Value, in owner: AnyObject?) {
      owner.flatMap(ObservableObjectPublisher.existing)?.send()
      lock.withLock { knownAudience }?.send(new)
      _ = lock.withLock { exchange(&stored, with: new) }
    }
  }

  /// Gives the current value, and then each new one.
  public struct Publisher: MartletPublishers.Publisher {
    public typealias Output = Value
    public typealias Failure = Never
    fileprivate let storage: Storage

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Value, S.Failure == Never {
      storage.audience.add(subscriber)
    }
  }

  private let storage: Storage

  /// Creates the property.
  public init(wrappedValue: Value) { storage = Storage(wrappedValue) }
  /// Creates the property.
  public init(initialValue: Value) { storage = Storage(initialValue) }

  @available(*, unavailable, message: "@Published is only available on properties of classes")
  public var wrappedValue: Value {
    get { storage.value }
    set { storage.set(newValue, in: nil) }
  }

  /// Gives the current value, and then each new one.
  public var projectedValue: Publisher {
    get { Publisher(storage: storage) }
    set {}
  }

  public static subscript<Owner: AnyObject>(
    _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
    storage path: ReferenceWritableKeyPath<Owner, Self>
  ) -> Value {
    get { owner[keyPath: path].storage.value }
    set { owner[keyPath: path].storage.set(newValue, in: owner) }
  }

  public static subscript<Owner: AnyObject>(
    _enclosingInstance owner: Owner, projected _: ReferenceWritableKeyPath<Owner, Publisher>,
    storage path: ReferenceWritableKeyPath<Owner, Self>
  ) -> Publisher {
    get {
      owner[keyPath: path].storage.owner = owner
      return owner[keyPath: path].projectedValue
    }
    set {}
  }
}

extension Publisher where Failure == Never {
  /// Sets a published property to each value, for as long as its object lives.
  public func assign(to published: inout Published<Output>.Publisher) {
    let storage: Published<Output>.Storage = published.storage
    let assignment: AnyCancellable = sink { [weak storage] in storage?.set($0, in: storage?.owner) }
    storage.assignments.append(assignment)
  }
}
