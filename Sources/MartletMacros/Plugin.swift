@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

/// The compiler plugin. The toolchain ships no `CompilerPlugin`, so this speaks to its message listener directly.
@main struct Plugin {
  static func main() throws {
    try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: Provider()).main()
  }
}

private struct Provider: PluginProvider {
  func resolveMacro(moduleName: String, typeName: String) throws -> any Macro.Type {
    let macros: [any Macro.Type] = [
      EntryMacro.self, PreviewMacro.self, PreviewableMacro.self, AnimatableMacro.self, AnimatableIgnoredMacro.self,
      ModelMacro.self, PersistedMacro.self, ModelMarkMacro.self, ModelActorMacro.self, QueryMacro.self,
    ]
    guard let macro = macros.first(where: { "\($0)" == typeName }) else {
      throw MacroExpansionErrorMessage("Martlet has no macro \(typeName)")
    }
    return macro
  }
}
