import Foundation

/// An actor with a context of its own, for work in the background. `@ModelActor` makes an actor conform.
public protocol ModelActor: Actor {
  /// The container of its context.
  nonisolated var modelContainer: ModelContainer { get }
  /// What runs its work, and holds its context.
  nonisolated var modelExecutor: any ModelExecutor { get }
}

extension ModelActor {
  /// The actor's context.
  public var modelContext: ModelContext { modelExecutor.modelContext }

  public nonisolated var unownedExecutor: UnownedSerialExecutor {
    guard let serial = modelExecutor as? any SerialExecutor else {
      preconditionFailure("A model executor must be serial")
    }
    return serial.asUnownedSerialExecutor()
  }

  /// The model with an identifier, if there is one of that type.
  public subscript<T: PersistentModel>(id: PersistentIdentifier, as type: T.Type) -> T? {
    modelContext.existingModel(for: id) as? T
  }
}

/// Runs the work of a context.
public protocol ModelExecutor: Executor {
  /// The context.
  var modelContext: ModelContext { get }
}

/// Runs the work of a context, one job at a time.
public protocol SerialModelExecutor: ModelExecutor, SerialExecutor {}

/// Runs the work of a context on a queue of its own, away from the main thread.
public final class DefaultSerialModelExecutor: SerialModelExecutor, @unchecked Sendable {
  public let modelContext: ModelContext
  private let queue: DispatchQueue

  /// Creates the executor.
  public init(modelContext: ModelContext) {
    (self.modelContext, queue) = (modelContext, modelContext.queue ?? DispatchQueue(label: "martlet.models"))
    modelContext.queue = queue
  }

  public func enqueue(_ job: consuming ExecutorJob) {
    let job: UnownedJob = UnownedJob(job)
    queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
  }

  public func checkIsolated() { dispatchPrecondition(condition: .onQueue(queue)) }
}
