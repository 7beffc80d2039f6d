import Foundation
import MartletBuild

enum TestCommand: Subcommand {
  static let help: String = """
    usage: martlet test [PATH] [--filter PATTERN] [--record] [options]

    Runs a project's Swift Testing and XCTest tests, with no display and none of the user's data.
    They are its test targets, or its folders whose names end in Tests.

      --filter PATTERN  only the tests whose names match a regular expression
      --record          record the snapshots that are new or differ
      --locale ID       the locale, as LANG would set it (default: en_US)
    \(Arguments.sharedHelp)

    example: martlet test --filter Checkout
    """

  /// What both libraries end with when no test matches.
  private static let noTests: Int32 = 69

  static func run(_ given: Arguments) throws {
    var (arguments, filter, records, locale): (Arguments, String?, Bool, String) = (given, nil, false, "en_US")
    while let option = arguments.nextOption() {
      switch option {
      case "--filter":
        filter = arguments.value(of: option, expected: "a regular expression") { (try? Regex($0)) == nil ? nil : $0 }
      case "--record": records = true
      case "--locale": locale = arguments.value(of: option)
      default: arguments.refuse(option)
      }
    }
    arguments.options.includesTests = true
    let runner: TestRunner = try TestRunner(arguments.project())
    var run: AppRun = AppRun(try Command.build(runner.project, kind: .test), platform: runner.project.platform)
    run.setLocale(locale)
    if records { run.variables["MARTLET_RECORD"] = "1" }
    var (older, newer): (AppRun, AppRun) = (run, run)
    (older.variables[TestRunner.variable], newer.arguments) = (filter ?? "", filter.map { ["--filter", $0] } ?? [])
    let statuses: [Int32?] = try ((runner.hasXCTest ? [older] : []) + (runner.hasSwiftTesting ? [newer] : [])).map {
      try $0.status()
    }
    if statuses.allSatisfy({ $0 == noTests }) {
      throw BuildError(filter.map { "no test matches \"\($0)\"" } ?? "there are no tests")
    }
    if statuses.contains(nil) { throw BuildError("a test crashed") }
    if statuses.contains(where: { $0 != 0 && $0 != noTests }) { throw BuildError("some tests failed") }
  }
}
