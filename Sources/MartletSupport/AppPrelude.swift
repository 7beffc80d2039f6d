/// The source file that `martlet` and the build plugin add to an app. Only a declaration in the app's own module can
/// take the place of one of Foundation's.
package enum AppPrelude {
  package static let fileName: String = "Martlet+Prelude.swift"

  /// Gives every file what Foundation has on Apple's systems, even one that does not import SwiftUI.
  package static let common: String = """
    import Foundation
    @_exported import MartletFoundation
    @_exported import MartletPublishers
    @_exported import Observation

    public typealias DateComponentsFormatter = MartletFoundation._DateComponentsFormatter
    public typealias MeasurementFormatter = MartletFoundation._MeasurementFormatter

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

  /// `Bundle.module` is a folder in the main bundle or, with no name, that bundle. Coming from a protocol, it yields to an app's own.
  package static func moduleBundle(named name: String?) -> String {
    """
    nonisolated protocol _HasModuleBundle {}
    extension Foundation.Bundle: _HasModuleBundle {}
    extension _HasModuleBundle where Self == Foundation.Bundle {
      nonisolated static var module: Foundation.Bundle { _moduleBundle }
    }
    nonisolated private let _moduleBundle: Foundation.Bundle =
      \(name.map { "Foundation.Bundle(path: Foundation.Bundle.main.bundlePath + \(("/" + $0).debugDescription)) ?? " } ?? "").main

    """
  }

  /// Loading this slows the launch, so only a module that has one of `networkNames` gets it.
  package static let network: String = "@_exported import FoundationNetworking\n"
  package static let networkNames: Set<String> = [
    "URLSession", "URLRequest", "URLResponse", "HTTPURLResponse", "URLSessionConfiguration", "URLSessionDataTask",
    "URLSessionTask", "URLCache", "URLProtocol", "URLCredential", "HTTPCookie", "HTTPCookieStorage",
  ]

  /// Starts a project that has previews but no app.
  package static let previewEntry: String = """
    import SwiftUI
    @main enum _PreviewMain { static func main() { _runPreview() } }

    """
}

extension AppPrelude {
  /// Has each statement of a view builder say where it is written. A block that must be of one type is left as it was.
  package static let viewPlaces: String = """
    public import MartletCore

    extension MartletCore.ViewBuilder {
      nonisolated public static func buildExpression<Content: MartletCore.View>(
        _ content: Content, fileID: Swift.StaticString = #fileID, path: Swift.StaticString = #filePath,
        line: Swift.Int = #line, column: Swift.Int = #column
      ) -> MartletCore.ModifiedContent<Content, MartletCore._SourcePlace> {
        .init(content: content, modifier: .init(fileID: fileID, path: path, line: line, column: column))
      }

      // Generic views often ask whether a part of theirs is empty.
      nonisolated public static func buildExpression(_ empty: MartletCore.EmptyView) -> MartletCore.EmptyView { empty }

      @_disfavoredOverload nonisolated public static func buildBlock<Content: MartletCore.View>(
        _ placed: MartletCore.ModifiedContent<Content, MartletCore._SourcePlace>
      ) -> Content { placed.content }
    }

    """
}
