import MartletCore
import MartletSupport

/// The previews in the running program.
@MainActor enum Previews {
  private struct Entry {
    let name: String
    let place: String
    let makeView: () -> AnyView
  }

  /// The preview of that name or place, or the only one. Anything else ends the process with the names that there are.
  static func view(named name: String?) -> AnyView {
    let all: [Entry] = all
    if let name, !all.contains(where: { $0.name == name }),
      let provider = all.first(where: { name.hasPrefix($0.name + "/") })
    {
      let wanted: String = String(name.dropFirst(provider.name.count + 1))
      return AnyView(
        Group(subviews: provider.makeView()) { previews in
          guard let found = previews.first(where: { $0.containerValues.previewName == wanted }) else {
            Diagnostics.fail("\(provider.name) has no preview named \"\(wanted)\"")
          }
          return found
        })
    }
    let matches: [Entry] = all.filter { name == nil || $0.name == name || $0.place == name }
    if matches.count == 1 { return matches[0].makeView() }
    guard !all.isEmpty else {
      Diagnostics.fail("there is no preview. Add a #Preview" + (name == nil ? ", or an @main App." : "."))
    }
    let problem: String =
      name.map { matches.isEmpty ? "no preview is named \"\($0)\"" : "several previews are named \"\($0)\"" }
      ?? "there are several previews"
    let choices: [String] = (matches.isEmpty ? all : matches).map {
      $0.name == $0.place ? $0.name : "\($0.name) (\($0.place))"
    }
    Diagnostics.fail("\(problem). Give --preview one of:" + choices.sorted().map { "\n  " + $0 }.joined())
  }

  private static var all: [Entry] {
    let registered: [Entry] = Conformances.types(conformingTo: (any PreviewRegistry).self).compactMap {
      $0 as? any PreviewRegistry.Type
    }.map { type in
      let file: Substring = type.fileID.split(separator: "/").last ?? ""
      return Entry(name: type.name ?? String(file.dropLast(".swift".count)), place: "\(file):\(type.line)") {
        type.makeView()
      }
    }
    let provided: [Entry] = Conformances.types(conformingTo: (any PreviewProvider).self).compactMap {
      $0 as? any PreviewProvider.Type
    }.map { type in
      Entry(name: "\(type)", place: "\(type)") { erased(type) }
    }
    return registered + provided
  }

  private static func erased<Provider: PreviewProvider>(_ provider: Provider.Type) -> AnyView {
    AnyView(Provider.previews)
  }
}
