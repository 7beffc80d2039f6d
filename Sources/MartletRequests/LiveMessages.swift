import Foundation

/// What a tool tells the app that it runs.
package enum ToApp: Codable, Sendable {
  /// Its standard input is the link. The value is a JSON list of the patches to load first.
  package static let variable: String = "MARTLET_LINK"

  case pointer(CGPoint?)
  case button(isDown: Bool, at: CGPoint)
  case secondaryClick(CGPoint)
  case scroll(by: CGPoint, at: CGPoint)
  case key(name: String, modifiers: UInt8, text: String)
  /// Only the size, scale, safe area, text size and appearance count.
  case configure(RenderRequest)
  case patch([Patch])
  case inspect(InspectionRequest?)
}

/// What an app tells the tool that runs it.
package enum FromApp: Codable, Sendable {
  /// The pixels follow.
  case frame(width: Int, height: Int, scale: Double)
  /// The pixels of each layer follow, at one to a point.
  case inspection(InspectedWindow)
  case patchFailed
}

/// A library that replaces the bodies of views.
package struct Patch: Codable, Sendable {
  package let path: String
  /// Whether it replaces something that a preview could call by name.
  package let reachesPreviews: Bool

  package init(path: String, reachesPreviews: Bool) { (self.path, self.reachesPreviews) = (path, reachesPreviews) }
}

package struct InspectionRequest: Codable, Equatable, Sendable {
  /// The view whose state and environment are wanted.
  package var chosen: Int?
  package var wantsLayers: Bool

  package init(chosen: Int?, wantsLayers: Bool) { (self.chosen, self.wantsLayers) = (chosen, wantsLayers) }
}

package struct SourceSpot: Codable, Hashable, Sendable {
  /// The module that it was compiled in, which may be a patch.
  package var module: String
  package var path: String
  package var line: Int
  package var column: Int

  package init(module: String, path: String, line: Int, column: Int) {
    (self.module, self.path, self.line, self.column) = (module, path, line, column)
  }
}

/// A statement of a view builder, or one of the app's own views.
package struct InspectedView: Codable, Equatable, Identifiable, Sendable {
  package struct Value: Codable, Hashable, Sendable {
    package let name: String
    package let text: String

    package init(_ name: String, _ text: String) { (self.name, self.text) = (name, text) }
  }

  package let id: Int
  package let depth: Int
  package var spot: SourceSpot?
  /// The name of the app's own type, if it is of one.
  package var type: String?
  /// In the window. Nil if nothing of it is shown.
  package var frame: CGRect?
  /// The part that can be clicked.
  package var reachable: CGRect?
  package var proposed: String?
  package var answered: CGSize?
  package var layer: Int?
  package var runs: Int = 0
  package var reasons: [String] = []
  /// These two are filled in for the chosen view alone.
  package var state: [Value] = []
  package var environment: [Value] = []

  package init(id: Int, depth: Int) { (self.id, self.depth) = (id, depth) }
}

package struct InspectedWindow: Codable, Sendable {
  package let size: CGSize
  /// Each is followed by those inside it.
  package let views: [InspectedView]
  package var layerCount: Int = 0

  package init(size: CGSize, views: [InspectedView]) { (self.size, self.views) = (size, views) }
}
