import MartletCore
import MartletHeadless
import MartletRequests
import MartletSupport

/// The previews in the running program.
@MainActor enum Previews {
  private struct Entry {
    let info: PreviewInfo
    let makeView: () -> AnyView

    var place: String { info.file.map { "\($0):\(info.line ?? 0)" } ?? info.name }
  }

  /// The preview of that name or place, or the only one. Anything else ends the process with the names that there are.
  static func view(named name: String?) -> AnyView {
    let all: [Entry] = all
    let matches: [Entry] = all.filter { name == nil || [$0.info.id, $0.info.name, $0.place].contains(name) }
    if matches.count == 1 { return matches[0].makeView() }
    for provider in all where matches.isEmpty && provider.info.file == nil {
      for prefix in [provider.info.id + "/", provider.info.name + "/"] where name?.hasPrefix(prefix) == true {
        return part(String(name?.dropFirst(prefix.count) ?? ""), of: provider)
      }
    }
    guard !all.isEmpty else {
      Diagnostics.fail("there is no preview. Add a #Preview" + (name == nil ? ", or an @main App." : "."))
    }
    let problem: String =
      name.map { matches.isEmpty ? "no preview is named \"\($0)\"" : "several previews are named \"\($0)\"" }
      ?? "there are several previews"
    let choices: [String] = (matches.isEmpty ? all : matches).map {
      $0.info.name == $0.place ? $0.place : "\($0.info.name) (\($0.place))"
    }
    Diagnostics.fail("\(problem). Give --preview one of:" + choices.sorted().map { "\n  " + $0 }.joined())
  }

  /// One of a provider's views, by its display name or its number.
  private static func part(_ wanted: String, of provider: Entry) -> AnyView {
    AnyView(
      Group(subviews: provider.makeView()) { parts in
        let named: Subview? = parts.first { $0.containerValues.previewName == wanted }
        guard let found = named ?? zip(1..., parts).first(where: { "#\($0.0)" == wanted })?.1 else {
          Diagnostics.fail("\(provider.info.name) has no preview named \"\(wanted)\"")
        }
        return found
      })
  }

  /// Every preview, or else the parts of one provider. Only the latter runs any of the app's code.
  static func list(partsOf id: String?) -> [PreviewInfo] {
    guard let provider = all.first(where: { $0.info.id == id }) else { return all.map(\.info) }
    var names: [String?] = []
    _ = ViewHost(
      Group(subviews: provider.makeView()) { parts in
        names = parts.map(\.containerValues.previewName)
        return EmptyView()
      })
    guard names.count > 1 else { return [provider.info] }
    return zip(1..., names).map {
      PreviewInfo(
        id: "\(provider.info.id)/#\($0)", name: "\(provider.info.name)/\($1 ?? "#\($0)")", module: provider.info.module)
    }
  }

  private static var all: [Entry] {
    let registered: [Entry] = Conformances.types(conformingTo: (any PreviewRegistry).self).compactMap {
      $0 as? any PreviewRegistry.Type
    }.map { type in
      let parts: [String] = type.fileID.components(separatedBy: "/")
      let file: String = parts[parts.count - 1]
      let info: PreviewInfo = PreviewInfo(
        id: "\(type.fileID):\(type.line)", name: type.name ?? String(file.dropLast(".swift".count)), module: parts[0],
        file: file, line: type.line)
      return Entry(info: info) { type.makeView() }
    }
    let provided: [Entry] = Conformances.types(conformingTo: (any PreviewProvider).self).compactMap {
      $0 as? any PreviewProvider.Type
    }.map { type in
      // The name of a private type has an address in it, which changes from run to run.
      let id: String = String(reflecting: type).replacing(/\(unknown context at .*?\)\./, with: "")
      return Entry(info: PreviewInfo(id: id, name: "\(type)", module: String(id.prefix { $0 != "." }))) { erased(type) }
    }
    return registered + provided
  }

  private static func erased<Provider: PreviewProvider>(_ provider: Provider.Type) -> AnyView {
    AnyView(Provided<Provider>())
  }
}

/// As a body, a provider's views are made again when code that they call is reloaded.
private struct Provided<Provider: PreviewProvider>: View {
  var body: Provider.Previews { Provider.previews }
}
