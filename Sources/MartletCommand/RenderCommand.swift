import Foundation
import MartletBuild
import MartletRequests
import MartletSupport

struct RenderCommand {
  private static let help: String = """
    usage: martlet render [PATH] [-o FILE]... [options]

    Draws an app's window, or a preview, with no display.

      -o FILE           a .png, .pdf or .svg picture, an .apng film of the steps, or a .json tree (default: NAME.png)
      --fps N           frames a second in a film, from 1 to 60 (default: 30)
      --preview NAME    draw that preview instead of the app
      --size WxH        the window's size in points (default: the size at which it opens)
      --scale N         pixels per point (default: 2)
      --device NAME     a size, scale and safe area: \(Device.all.map(\.name).joined(separator: ", "))
    \(Arguments.sharedHelp)
      --locale ID       the locale, as LANG would set it
      --type-size NAME  a DynamicTypeSize case, such as xLarge or accessibility3
      --dark            the dark appearance
      --contrast        increased contrast
      --reduce-motion   fades in place of movement
      --now ISO8601     where the virtual clock starts
      --data DIR        keep the app's data and defaults there (default: throw them away)
      --timeout SECONDS how long .task tasks get to finish before each step and picture (default: 2)
      --step STEP       do something first; repeatable, in order:
                          tap LABEL          click what has that identifier, label, text or placeholder
                          right-click LABEL  open its context menu; also double-tap, long-press and hover
                          pinch SCALE LABEL  magnify it
                          choose [FILE]      answer the file chooser, or with no file cancel it
                          open URL           hand the app a URL
                          window TITLE       bring that window to the front
                          type TEXT          type into the focused text field
                          key NAME           press a key, such as Tab, Return or Ctrl+a
                          scroll DY [LABEL]  scroll down; scroll-x DX [LABEL] scrolls right
                          drag DX DY LABEL   press, move and let go; flick lets go while still moving
                          wait SECONDS       move the virtual clock on, leaving animations part-way
                          sleep SECONDS      let real time pass, which Task.sleep and timers follow
                          shot FILE          write a picture or a tree now

    example: martlet render Examples/Wishlist --step "tap Add Trip" --dark -o add.png
    """

  private struct Device {
    let name: String
    let size: [Double]
    let scale: Double
    let safeTop: Double
    let safeBottom: Double

    static let all: [Device] = [
      Device(name: "phone-small", size: [375, 667], scale: 2, safeTop: 20, safeBottom: 0),
      Device(name: "phone", size: [402, 874], scale: 3, safeTop: 62, safeBottom: 34),
      Device(name: "phone-large", size: [440, 956], scale: 3, safeTop: 62, safeBottom: 34),
      Device(name: "tablet", size: [820, 1180], scale: 2, safeTop: 24, safeBottom: 20),
      Device(name: "desktop", size: [1280, 800], scale: 1, safeTop: 0, safeBottom: 0),
    ]
  }

  private var arguments: Arguments
  private var request: RenderRequest = RenderRequest()
  private var locale: String?
  private var dataFolder: String?

  static func run(_ arguments: Arguments) throws {
    var command: RenderCommand = RenderCommand(arguments: arguments)
    command.readOptions()
    try command.render()
  }

  private mutating func readOptions() {
    var (device, scale): (Device?, Double?) = (nil, nil)
    while let option = arguments.nextOption(help: Self.help) {
      switch option {
      case "-o", "--output": request.outputs.append(arguments.value(of: option))
      case "--preview": request.preview = arguments.value(of: option)
      case "--size":
        request.size = arguments.value(of: option, expected: "a width and a height, as in 402x874", Self.size)
      case "--scale":
        scale = arguments.value(of: option, expected: "a number from 0.25 to 16") {
          Double($0).flatMap { (0.25...16).contains($0) ? $0 : nil }
        }
      case "--device":
        let name: String = arguments.choice(of: option, among: Device.all.map(\.name))
        device = Device.all.first { $0.name == name }
      case "--locale": locale = arguments.value(of: option).replacing("-", with: "_")
      case "--type-size":
        request.typeSize =
          RenderRequest.typeSizes.firstIndex(of: arguments.choice(of: option, among: RenderRequest.typeSizes)) ?? 0
      case "--dark": request.isDark = true
      case "--contrast": request.hasIncreasedContrast = true
      case "--reduce-motion": request.reducesMotion = true
      case "--fps":
        request.framesPerSecond = arguments.value(of: option, expected: "a number from 1 to 60") {
          Double($0).flatMap { (1...60).contains($0) ? $0 : nil }
        }
      case "--data": dataFolder = arguments.value(of: option)
      case "--timeout":
        request.timeout = arguments.value(of: option, expected: "seconds, up to 3600") {
          Double($0).flatMap { (0...3600).contains($0) ? $0 : nil }
        }
      case "--now":
        request.now = arguments.value(of: option, expected: "a time such as 2027-01-02T09:41:00Z") {
          try? Date($0, strategy: .iso8601)
        }
      case "--step": request.steps.append(arguments.value(of: option, expected: "one of: " + Step.usage, Step.init))
      default: arguments.fail("there is no option \(option)")
      }
    }
    (request.size, request.scale) = (request.size ?? device?.size, scale ?? device?.scale ?? request.scale)
    (request.safeTop, request.safeBottom) = (device?.safeTop ?? 0, device?.safeBottom ?? 0)
    if let side = request.size?.max(), side * request.scale > RenderRequest.maximumSide {
      arguments.fail("the picture would be over \(Int(RenderRequest.maximumSide)) pixels on a side")
    }
    for case .shot(let file) in request.steps + request.outputs.map(Step.shot)
    where !RenderRequest.formats.contains(URL(fileURLWithPath: file).pathExtension.lowercased()) {
      arguments.fail("\(file): the name must end in .png, .apng, .pdf, .svg or .json")
    }
  }

  private static func size(_ text: String) -> [Double]? {
    let sides: [Double?] = text.lowercased().split(separator: "x", omittingEmptySubsequences: false).map { Double($0) }
    return sides.count == 2 && sides.allSatisfy { $0 ?? 0 >= 1 } ? sides.compactMap { $0 } : nil
  }

  /// A preview needs only some of the files, so one missing framework need not stop it.
  private func build(_ project: Project) throws -> URL {
    do { return try Command.build(project) } catch let failure as BuildFailure
      where failure.lacksFrameworks && request.preview != nil
    {
      let (rest, leftOut): (Project, [URL]) = try Builder(project, isRelease: false).withoutMissingFrameworks()
      Diagnostics.write(
        "martlet: these need a missing framework, and were left out:" + leftOut.map { "\n  " + $0.path }.joined())
      return try Command.build(rest, variant: "-previews")
    }
  }

  private mutating func render() throws {
    let project: Project = try arguments.project()
    if request.outputs.isEmpty { request.outputs = [project.name + ".png"] }
    let app: Process = Process()
    (app.executableURL, app.arguments) = (
      try build(project), arguments.passedOn
    )

    let data: URL =
      dataFolder.map { URL(fileURLWithPath: $0) }
      ?? FileManager.default.temporaryDirectory.appendingPathComponent("martlet-\(UUID())")
    try FileManager.default.createDirectory(
      at: data, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    defer { if dataFolder == nil { try? FileManager.default.removeItem(at: data) } }
    var environment: [String: String] = ProcessInfo.processInfo.environment
    for name in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "CFFIXED_USER_HOME", "MARTLET_DATA"] {
      environment[name] = data.path
    }
    if let locale { for name in ["LANG", "LC_ALL", "LANGUAGE"] { environment[name] = locale } }
    environment["SWIFT_DETERMINISTIC_HASHING"] = "1"
    environment[RenderRequest.platformVariable] = project.platform
    environment[RenderRequest.variable] = String(decoding: try JSONEncoder().encode(request), as: UTF8.self)
    app.environment = environment
    try app.run()
    app.waitUntilExit()
    switch (app.terminationReason, app.terminationStatus) {
    case (.exit, RenderRequest.finishedStatus): return
    case (.exit, 0):
      throw BuildError("\(project.name) ended without drawing anything. It needs an @main App or a #Preview.")
    case (.exit, _): throw BuildError("\(project.name) was not rendered")
    default: throw BuildError("\(project.name) crashed")
    }
  }
}
