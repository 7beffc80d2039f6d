import MartletCore

/// The entry point of an app. Mark the conforming type `@main`.
@MainActor @preconcurrency public protocol App {
  /// The type of the app's scenes.
  associatedtype Body: Scene
  /// The app's scenes. The first one opens at launch.
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
  /// Creates the app.
  @MainActor @preconcurrency init()
}

/// A part of an app that has windows.
@MainActor @preconcurrency public protocol Scene {
  /// The type of the scene's body.
  associatedtype Body: Scene
  /// The scene that this one stands for.
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
  /// A view that is never shown, and that tells the app about the scene.
  @MainActor var _content: AnyView { get }
}

extension Never: Scene {}

extension App {
  package var scenes: some Scene {
    _Scenes(StyleBody(style: Dynamic(self), configuration: ()) { app, _ in app.body._content })
  }
}

/// Any number of scenes.
public struct _Scenes: Scene {
  public let _content: AnyView
  init(_ content: some View) { _content = AnyView(content) }
  public var body: Never { fatalError("_Scenes has no body") }
}

/// Builds an app's scenes.
@resultBuilder @MainActor public struct SceneBuilder {
  public static func buildExpression<Content: Scene>(_ content: Content) -> Content { content }
  public static func buildBlock<Content: Scene>(_ content: Content) -> Content { content }
  public static func buildBlock(_ first: any Scene, _ second: any Scene, _ rest: any Scene...) -> _Scenes {
    let all: [AnyView] = ([first, second] + rest).map(\._content)
    return _Scenes(ForEach(all.indices, id: \.self) { all[$0] })
  }
  public static func buildOptional(_ scene: (any Scene)?) -> _Scenes { _Scenes(scene?._content) }
  public static func buildLimitedAvailability(_ scene: some Scene) -> _Scenes { _Scenes(scene._content) }
}

/// Whether a window is in use.
public enum ScenePhase: Comparable, Hashable, Sendable {
  /// It is minimised, or is closing.
  case background
  /// Another window has the keyboard.
  case inactive
  /// It is in use.
  case active
}

/// How a window's content limits its size.
public struct WindowResizability: Equatable, Sendable {
  /// Nil follows the platform.
  let keepsMinimum: Bool?
  let keepsMaximum: Bool

  /// On macOS as `contentMinSize`, and on iOS not at all.
  public static let automatic: Self = Self(keepsMinimum: nil, keepsMaximum: false)
  /// It is no smaller than its content.
  public static let contentMinSize: Self = Self(keepsMinimum: true, keepsMaximum: false)
  /// It is no smaller than its content, and cannot be resized if that cannot.
  public static let contentSize: Self = Self(keepsMinimum: true, keepsMaximum: true)
}

extension EnvironmentValues {
  /// Whether the view's window is in use or, in an `App`, the most active of them.
  @Entry public var scenePhase: ScenePhase = .active
}

extension Scene {
  public var _content: AnyView {
    AnyView(StyleBody(style: Dynamic(self), configuration: ()) { scene, _ in scene.body._content })
  }

  func options(_ change: @escaping (inout SceneOptions) -> Void) -> some Scene {
    _Scenes(_content.transformEnvironment(\.sceneOptions, transform: change))
  }

  /// Puts modifiers around the views of each of the scene's windows.
  package func decorated(_ decorate: @escaping @MainActor (AnyView) -> some View) -> some Scene {
    options { $0.decorations.append { AnyView(decorate($0)) } }
  }

  /// Sets the size at which the scene's windows open.
  public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene {
    defaultSize(CGSize(width: width, height: height))
  }

  /// Sets the size at which the scene's windows open.
  public func defaultSize(_ size: CGSize) -> some Scene { options { $0.defaultSize = size } }

  /// Sets how the content of the scene's windows limits their size.
  public func windowResizability(_ resizability: WindowResizability) -> some Scene {
    options { $0.resizability = resizability }
  }

  /// Sets an environment value for the scene's views.
  public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some Scene {
    decorated { $0.environment(keyPath, value) }
  }

  /// Puts an observable object in the environment of the scene's views.
  public func environment<T: AnyObject & Observable>(_ object: T?) -> some Scene {
    decorated { $0.environment(object) }
  }

  /// Puts an observable object in the environment of the scene's views.
  public func environmentObject(_ object: some ObservableObject) -> some Scene {
    decorated { $0.environmentObject(object) }
  }

  /// Sets the defaults that `AppStorage` uses in the scene's views.
  public func defaultAppStorage(_ store: UserDefaults) -> some Scene { decorated { $0.defaultAppStorage(store) } }

  /// Leaves out the commands that the scene has been given.
  public func commandsRemoved() -> some Scene { _Scenes(_content.environment(\.commands, nil)) }

  /// Runs an action when a value changes.
  public func onChange<V: Equatable>(
    of value: V, initial: Bool = false, _ action: @escaping (_ oldValue: V, _ newValue: V) -> Void
  ) -> some Scene {
    _Scenes(VStack { _content }.onChange(of: value, initial: initial, action))
  }

  /// Runs an action when a value changes.
  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Runs an action with a value when that changes.
  public func onChange<V: Equatable>(of value: V, perform action: @escaping (_ newValue: V) -> Void) -> some Scene {
    onChange(of: value) { action($1) }
  }
}

extension Scene {
  /// Sets the keys that open the scene's window.
  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some Scene { options { $0.shortcut = shortcut } }

  /// Sets the keys that open the scene's window.
  public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some Scene {
    keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers))
  }
}
