import MartletRequests

enum CompletionCommand: Subcommand {
  static let help: String = """
    usage: martlet completion bash|zsh|fish

    Prints a script that completes Martlet's commands and options.

    example: eval "$(martlet completion bash)"
    """

  private static let choices: KeyValuePairs<String, [String]> = [
    "--platform": ["ios", "macos"], "--device": DevicePreset.all.map(\.name), "--type-size": RenderRequest.typeSizes,
  ]

  private static func options(of type: any Subcommand.Type) -> [String] {
    type.help.matches(of: /(?m)^  (-[-a-z]+)/).map { String($0.1) } + ["--help"]
  }

  static func run(_ given: Arguments) throws {
    var arguments: Arguments = given
    arguments.refuseOwnOptions()
    switch arguments.givenPath {
    case "bash": print(bash)
    case "zsh": print("autoload -Uz compinit bashcompinit && compinit && bashcompinit\n" + bash)
    case "fish": print(fish)
    default: arguments.fail("name a shell: bash, zsh or fish")
    }
  }

  private static var bash: String {
    func cases(_ all: [(String, [String])]) -> String {
      all.map { "    \($0)) words='\($1.joined(separator: " "))' ;;" }.joined(separator: "\n")
    }
    return """
      _martlet() {
        local word=${COMP_WORDS[COMP_CWORD]} words=
        [[ $word == -* ]] && case ${COMP_WORDS[1]} in
      \(cases(Command.all.map { ($0.name, options(of: $0.type)) }))
        esac
        case ${COMP_WORDS[COMP_CWORD - 1]} in
      \(cases(choices.map { ($0, $1) }))
        esac
        ((COMP_CWORD == 1)) && words='\(Command.all.map(\.name).joined(separator: " "))'
        COMPREPLY=($(compgen -W "$words" -- "$word"))
      }
      complete -o default -F _martlet martlet
      """
  }

  private static var fish: String {
    Command.all.flatMap { name, summary, type in
      ["complete -c martlet -f -n __fish_use_subcommand -a \(name) -d '\(summary)'"]
        + options(of: type).map { option in
          let values: String = choices.first { $0.key == option }.map { " -x -a '\($1.joined(separator: " "))'" } ?? ""
          return
            "complete -c martlet -n '__fish_seen_subcommand_from \(name)' \(option.count == 2 ? "-s" : "-l") \(option.drop { $0 == "-" })\(values)"
        }
    }.joined(separator: "\n")
  }
}
