/// A modifier that becomes another once its environment is known.
public protocol EnvironmentalModifier: ViewModifier where Body == _ResolvedContent {
  /// The type of the modifier that is applied.
  associatedtype ResolvedModifier: ViewModifier

  /// The modifier to apply in an environment.
  @MainActor func resolve(in environment: EnvironmentValues) -> ResolvedModifier
}

extension EnvironmentalModifier {
  public func body(content: Content) -> _ResolvedContent {
    _ResolvedContent { AnyView(content.modifier(resolve(in: $0))) }
  }
}

public struct _ResolvedContent: View {
  @Environment(\.self) private var environment: EnvironmentValues
  let resolve: (EnvironmentValues) -> AnyView

  public var body: some View { resolve(environment) }
}
