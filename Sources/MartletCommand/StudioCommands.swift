import Foundation
import MartletBuild

enum PreviewCommand: Subcommand {
  static let help: String = """
    usage: martlet preview [PATH] [options]

    Opens a live canvas of every preview, which reloads on each save.
    Clicking a view in its Select mode opens $MARTLET_EDITOR, such as "code -g {file}:{line}", or else $VISUAL.

      --preview NAME    start with that preview
      --select PLACE    highlight the view at FILE:LINE, in the canvas that is open if there is one
    \(Arguments.sharedHelp)

    example: martlet preview Examples/Wishlist --preview Goals
    """

  static func run(_ given: Arguments) throws {
    var (arguments, preview, selection): (Arguments, String?, String?) = (given, nil, nil)
    while let option = arguments.nextOption() {
      switch option {
      case "--preview": preview = arguments.value(of: option)
      case "--select":
        selection = arguments.value(of: option, expected: "FILE:LINE") { text in
          text.wholeMatch(of: /(.+?):(\d+)(?::\d+)?/).map { place in
            let file: URL = URL(fileURLWithPath: String(place.1)).resolvingSymlinksInPath()
            return "\(FileManager.default.fileExists(atPath: file.path) ? file.path : "/" + place.1):\(place.2)"
          }
        }
      default: arguments.refuse(option)
      }
    }
    var request: StudioRequest = try arguments.studioRequest(isInspector: false)
    (request.preview, request.selection) = (preview, selection)
    try request.start()
  }
}

enum InspectCommand: Subcommand {
  static let help: String = """
    usage: martlet inspect [PATH] [options] [-- ARGUMENTS]

    Runs an app beside the view debugger: its tree of views, its layers, and each view's layout, state and environment.
    The app reloads on each save, as under `martlet run --watch`.

    \(Arguments.sharedHelp)

    example: martlet inspect Examples/Wishlist
    """

  static func run(_ given: Arguments) throws {
    var arguments: Arguments = given
    arguments.refuseOwnOptions()
    try arguments.studioRequest(isInspector: true).start()
  }
}

extension Arguments {
  fileprivate func studioRequest(isInspector: Bool) throws -> StudioRequest {
    var request: StudioRequest = StudioRequest(
      isInspector: isInspector, path: path, project: try project(), options: options)
    request.arguments = passedOn
    return request
  }
}
