import MartletBuild
import MartletRequests
import MartletSupport

/// The command line after the subcommand, read one option at a time. Wrong usage ends the process with status 2.
struct Arguments {
  private var rest: ArraySlice<String>
  private let command: String
  private var attachedValue: String?
  private let help: String
  private(set) var givenPath: String?

  var options: BuildOptions = BuildOptions()
  /// What follows `--`.
  private(set) var passedOn: [String] = []

  init(command: String, help: String, _ words: ArraySlice<String>) {
    (self.command, self.help, rest) = (command, help, words)
  }

  static let sharedHelp: String = """
      --platform NAME   ios or macos: the #if branches, the metrics and the window's first size
                        (default: macos for a project that is only for the Mac, else ios)
      --target NAME     which target of a package or an Xcode project (default: its app)
      --exclude PATTERN leave out files or folders, by name, path or shell pattern; repeatable
    """

  var path: String { givenPath ?? "." }

  func project() throws -> Project { try Project(path: path, options: options) }

  func refuse(_ option: String) -> Never { fail("there is no option \(option)") }

  /// Reads the rest, for a command that has only the shared options.
  mutating func refuseOwnOptions() { if let option = nextOption() { refuse(option) } }

  func fail(_ problem: String) -> Never { Diagnostics.fail("\(problem). See `martlet \(command) --help`.", status: 2) }

  /// The next option that is the subcommand's own. The path and the options that all share are taken on the way.
  mutating func nextOption() -> String? {
    if let attachedValue { fail("\"=\(attachedValue)\" is given to an option that takes no value") }
    while let word = rest.popFirst() {
      let parts: [Substring] =
        word.hasPrefix("--") ? word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false) : [word[...]]
      attachedValue = parts.dropFirst().first.map(String.init)
      switch parts[0] {
      case "--": (passedOn, rest) = (Array(rest), [])
      case "-h", "--help": Command.finish(printing: help)
      case "--platform": options.platform = choice(of: "--platform", among: ["ios", "macos"])
      case "--target": options.target = value(of: "--target")
      case "--exclude": options.exclusions.append(value(of: "--exclude"))
      case let option where option.hasPrefix("-"): return String(option)
      default:
        if let givenPath { fail("there are two paths, \(givenPath) and \(word)") }
        givenPath = word
      }
    }
    return nil
  }

  mutating func value(of option: String) -> String {
    guard let value = attachedValue.take() ?? rest.popFirst() else { fail("\(option) needs a value") }
    return value
  }

  /// `expected` says what `parse` accepts.
  mutating func value<Value>(of option: String, expected: String, _ parse: (String) -> Value?) -> Value {
    let text: String = value(of: option)
    guard let parsed = parse(text) else { fail("\(option) \"\(text)\": expected \(expected)") }
    return parsed
  }

  mutating func device() -> DevicePreset? {
    let name: String = choice(of: "--device", among: DevicePreset.all.map(\.name))
    return DevicePreset.all.first { $0.name == name }
  }

  mutating func choice(of option: String, among choices: [String]) -> String {
    value(of: option, expected: "one of " + choices.joined(separator: ", ")) { choices.contains($0) ? $0 : nil }
  }
}
