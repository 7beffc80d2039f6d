/// The entry point of an app. Mark the conforming type `@main`.
@MainActor @preconcurrency public protocol App {
  /// The type of the app's scene.
  associatedtype Body: Scene
  /// The app's scene.
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
  /// Creates the app.
  @MainActor @preconcurrency init()
}

/// A part of an app that has a window.
@MainActor @preconcurrency public protocol Scene {
  /// The type of the scene's body.
  associatedtype Body: Scene
  /// The scene that this one stands for.
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }

  /// What goes in the scene's window.
  @MainActor var _content: AnyView { get }
}

extension Scene {
  public var _content: AnyView { AnyView(SceneContent(owner: Dynamic(self)) { $0.body._content }) }

  /// Sets the size at which the scene's window opens.
  public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene {
    defaultSize(CGSize(width: width, height: height))
  }

  /// Sets the size at which the scene's window opens.
  public func defaultSize(_ size: CGSize) -> some Scene {
    ModifiedScene(_content.preference(key: DefaultWindowSizeKey.self, value: size))
  }

  /// Sets an environment value for the scene's views.
  public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some Scene {
    ModifiedScene(_content.environment(keyPath, value))
  }

  /// Puts an observable object in the environment of the scene's views.
  public func environment<T: AnyObject & Observable>(_ object: T?) -> some Scene {
    ModifiedScene(_content.environment(object))
  }
}

extension Never: Scene {}

extension App {
  package var content: some View { SceneContent(owner: Dynamic(self)) { $0.body._content } }
}

/// Runs the body of an app or a scene as a view's, with its dynamic properties.
private struct SceneContent<Owner>: View {
  var owner: Dynamic<Owner>
  let content: (Owner) -> AnyView

  var body: some View { content(owner.value) }
}

private struct ModifiedScene: Scene {
  let _content: AnyView

  init(_ content: some View) { _content = AnyView(content) }

  var body: Never { fatalError("ModifiedScene has no body") }
}

/// Builds an app's scene.
@resultBuilder public struct SceneBuilder {
  public static func buildExpression<Content: Scene>(_ content: Content) -> Content { content }
  public static func buildBlock<Content: Scene>(_ content: Content) -> Content { content }

  @available(*, unavailable, message: "an app has one scene in Martlet")
  public static func buildBlock<First: Scene>(_ first: First, _ second: any Scene, _ rest: any Scene...) -> First {
    first
  }
}

/// A window that shows a view.
public struct WindowGroup<Content: View>: Scene {
  private let title: Text?
  private let content: () -> Content

  /// Creates a window that is named after the app.
  public init(@ViewBuilder content: @escaping () -> Content) { (title, self.content) = (nil, content) }

  /// Creates a window with a title.
  public init(_ title: Text, @ViewBuilder content: @escaping () -> Content) {
    (self.title, self.content) = (title, content)
  }

  /// Creates a window with a title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
    self.init(Text(titleKey), content: content)
  }

  /// Creates a window with a title that is shown as it is.
  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, @ViewBuilder content: @escaping () -> Content) {
    self.init(Text(title), content: content)
  }

  public var body: Never { fatalError("WindowGroup has no body") }
  public var _content: AnyView { AnyView(VStack(content: content).preference(key: WindowTitleKey.self, value: title)) }
}

/// A preference for which the first view that sets a value wins.
package protocol FirstValueKey: PreferenceKey where Value == Wrapped? {
  associatedtype Wrapped
}

extension FirstValueKey {
  package static func reduce(value: inout Wrapped?, nextValue: () -> Wrapped?) { value = value ?? nextValue() }
}

package enum WindowTitleKey: FirstValueKey {
  package typealias Wrapped = Text
  package typealias Value = Text?
}

package enum DefaultWindowSizeKey: FirstValueKey {
  package typealias Wrapped = CGSize
  package typealias Value = CGSize?
}
