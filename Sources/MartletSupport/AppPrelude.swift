/// The source file that `martlet` and the build plugin add to an app. Only a declaration in the app's own module can
/// take the place of one of Foundation's.
package enum AppPrelude {
  package static let fileName: String = "Martlet+Prelude.swift"

  /// Gives every file what Foundation has on Apple's systems, even one that does not import SwiftUI.
  package static let common: String = """
    import Foundation
    @_exported import MartletFoundation
    @_exported import MartletPublishers

    extension Foundation.Bundle {
      nonisolated func localizedString(forKey key: Swift.String, value: Swift.String?, table: Swift.String?) -> Swift.String {
        _localizedString(forKey: key, value: value, table: table)
      }
      nonisolated var localizations: [Swift.String] { _localizations.all }
      nonisolated var preferredLocalizations: [Swift.String] { _localizations.preferred }
      nonisolated var developmentLocalization: Swift.String? { _localizations.source }
    }

    """

  /// In a package, `Bundle.main` becomes the bundle that holds the target's resources, as it is in Xcode.
  package static let mainBundle: String = """
    extension Foundation.Bundle {
      nonisolated static var main: Foundation.Bundle { _app }
    }

    """

  /// Outside a package, `Bundle.module` is the main bundle. Coming from a protocol, it yields to an app's own.
  package static let moduleBundle: String = """
    protocol _HasModuleBundle {}
    extension Foundation.Bundle: _HasModuleBundle {}
    extension _HasModuleBundle where Self == Foundation.Bundle {
      static var module: Foundation.Bundle { .main }
    }

    """

  /// Starts a project that has previews but no app.
  package static let previewEntry: String = """
    import SwiftUI
    @main enum _PreviewMain { static func main() { _runPreview() } }

    """
}
