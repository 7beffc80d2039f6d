import MartletControls
import MartletCore
import MartletSupport

private enum ContextKey: EnvironmentKey {
  /// It has no store, and says so when it is used.
  nonisolated(unsafe) static let defaultValue: ModelContext = ModelContext(Database(Schema([]), stores: []))
}

extension EnvironmentValues {
  /// The context that queries fetch from.
  public var modelContext: ModelContext {
    get { self[ContextKey.self] }
    set { self[ContextKey.self] = newValue }
  }
}

/// Opens a container when it is first needed.
@MainActor private final class LazyContainer {
  private struct Opened {
    weak var container: ModelContainer?
  }

  /// So that the views that ask for the app's store share one context.
  private static var opened: [Schema: Opened] = [:]

  private let open: () -> Result<ModelContainer, any Error>
  let isUndoEnabled: Bool
  lazy var result: Result<ModelContainer, any Error> = open()

  init(
    _ types: [any PersistentModel.Type], inMemory: Bool, isAutosaveEnabled: Bool, isUndoEnabled: Bool,
    onSetup: @escaping (Result<ModelContainer, any Error>) -> Void
  ) {
    self.isUndoEnabled = isUndoEnabled
    open = {
      let result: Result<ModelContainer, any Error> = Result {
        let schema: Schema = Schema(types)
        let shared: ModelContainer? =
          inMemory
          ? nil
          : Self.opened.lazy.filter { Set($0.key.entities).isSuperset(of: schema.entities) }.compactMap(
            \.value.container
          ).first
        let container: ModelContainer =
          try shared ?? ModelContainer(for: schema, configurations: ModelConfiguration(isStoredInMemoryOnly: inMemory))
        if !inMemory { Self.opened[container.schema] = Opened(container: container) }
        container.mainContext.autosaveEnabled = isAutosaveEnabled
        return container
      }
      if case .failure(let error) = result { Diagnostics.report(error.localizedDescription) }
      onSetup(result)
      return result
    }
  }
}

private struct ContainerScope: ViewModifier {
  @State var container: LazyContainer
  @Environment(\.undoManager) private var undoManager: UndoManager?

  func body(content: Content) -> some View {
    switch container.result {
    case .success(let opened):
      content.modelContainer(opened).onAppear {
        if container.isUndoEnabled, opened.mainContext.undoManager == nil {
          opened.mainContext.undoManager = undoManager
        }
      }
    case .failure(let error): StoreFailureView(cause: error.localizedDescription)
    }
  }
}

private struct ContainerScene<Content: Scene>: Scene {
  let content: Content
  @State var container: LazyContainer

  var body: some Scene { content.decorated { [container] in $0.modifier(ContainerScope(container: container)) } }
}

extension View {
  /// Gives this view a context.
  public func modelContext(_ context: ModelContext) -> some View { environment(\.modelContext, context) }

  /// Gives this view a container's main context.
  public func modelContainer(_ container: ModelContainer) -> some View { modelContext(container.mainContext) }

  /// Gives this view the app's store of some classes, or one in memory. If that cannot be opened, the reason is shown instead.
  public func modelContainer(
    for modelTypes: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false,
    onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    modifier(
      ContainerScope(
        container: LazyContainer(
          modelTypes, inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
          onSetup: onSetup)))
  }

  /// Gives this view the app's store of a class, or one in memory.
  public func modelContainer(
    for modelType: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false,
    onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    modelContainer(
      for: [modelType], inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
      onSetup: onSetup)
  }
}

extension Scene {
  /// Gives the scene's views a context.
  public func modelContext(_ context: ModelContext) -> some Scene { environment(\.modelContext, context) }

  /// Gives the scene's views a container's main context.
  public func modelContainer(_ container: ModelContainer) -> some Scene { modelContext(container.mainContext) }

  /// Gives the scene's views the app's store of some classes, or one in memory. If that cannot be opened, the reason is shown instead.
  public func modelContainer(
    for modelTypes: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false,
    onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some Scene {
    ContainerScene(
      content: self,
      container: LazyContainer(
        modelTypes, inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
        onSetup: onSetup))
  }

  /// Gives the scene's views the app's store of a class, or one in memory.
  public func modelContainer(
    for modelType: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false,
    onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some Scene {
    modelContainer(
      for: [modelType], inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
      onSetup: onSetup)
  }
}
