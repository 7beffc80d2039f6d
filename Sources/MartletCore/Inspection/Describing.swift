import MartletRequests

/// A property wrapper whose value the view debugger shows in its place.
package protocol InspectedProperty {
  @MainActor var inspectedValue: Any { get }
}

extension State: InspectedProperty { package var inspectedValue: Any { wrappedValue } }
extension Binding: InspectedProperty { package var inspectedValue: Any { wrappedValue } }
extension Bindable: InspectedProperty { package var inspectedValue: Any { wrappedValue } }
extension StateObject: InspectedProperty { package var inspectedValue: Any { wrappedValue } }
extension ObservedObject: InspectedProperty { package var inspectedValue: Any { wrappedValue } }
extension AppStorage: InspectedProperty { package var inspectedValue: Any { wrappedValue } }
extension SceneStorage: InspectedProperty { package var inspectedValue: Any { wrappedValue } }
extension FocusState: InspectedProperty { package var inspectedValue: Any { wrappedValue } }
extension GestureState: InspectedProperty { package var inspectedValue: Any { wrappedValue } }

/// Puts values into short words, however large they are.
@MainActor enum Describing {
  private static let childLimit: Int = 8

  static func properties(of view: Any) -> [InspectedView.Value] {
    fields(of: view).map { InspectedView.Value($0.name, text(of: $0.value, depth: 2)) }
  }

  static func environment(of scope: EnvironmentScope) -> [InspectedView.Value] {
    let values: EnvironmentValues = EnvironmentValues(scope: scope)
    let standard: KeyValuePairs<String, Any> = [
      "colorScheme": values.colorScheme, "dynamicTypeSize": values.dynamicTypeSize, "locale": values.locale.identifier,
      "layoutDirection": values.layoutDirection, "horizontalSizeClass": values.horizontalSizeClass as Any,
      "isEnabled": values.isEnabled, "lineLimit": values.lineLimit as Any,
    ]
    var seen: Set<ObjectIdentifier> = []
    let own: [(String, Any)] = scope.storedValues.filter { seen.insert($0.key).inserted }.compactMap { stored in
      Inspection.name(of: unsafeBitCast(stored.key, to: Any.Type.self)).map {
        (String($0.trimmingPrefix("__Key_")), stored.anyValue)
      }
    }
    return (own + standard.map { ($0, $1) }).map { InspectedView.Value($0, text(of: $1, depth: 2)) }
  }

  private static func fields(of value: Any) -> [(name: String, value: Any)] {
    Mirror(reflecting: value).children.compactMap { label, value in
      label?.hasPrefix("_$") == true
        ? nil : (String((label ?? "").trimmingPrefix("_").trimmingPrefix("stored_")), value)
    }
  }

  private static func text(of value: Any, depth: Int) -> String {
    if let property = value as? any InspectedProperty { return text(of: property.inspectedValue, depth: depth) }
    let (mirror, name): (Mirror, String) = (
      Mirror(reflecting: value), String("\(type(of: value))".prefix { $0 != "<" })
    )
    switch mirror.displayStyle {
    case .optional: return mirror.children.first.map { text(of: $0.value, depth: depth) } ?? "nil"
    case .collection, .set, .dictionary:
      let first: [String] = mirror.children.prefix(depth > 0 ? 3 : 0).map { text(of: $0.value, depth: depth - 1) }
      return
        "[\((first + (mirror.children.count > first.count ? ["\(mirror.children.count) in all"] : [])).joined(separator: ", "))]"
    case _ where value is String: return String(String(reflecting: value).prefix(200))
    case .struct, .class, .tuple:
      if let described = value as? any CustomStringConvertible { return String(described.description.prefix(200)) }
      guard depth > 0, mirror.displayStyle == .tuple || Inspection.name(of: type(of: value)) != nil else { return name }
      let parts: [String] = fields(of: value).prefix(childLimit).map {
        "\($0.name): \(text(of: $0.value, depth: depth - 1))"
      }
      return "\(mirror.displayStyle == .tuple ? "" : name)(\(parts.joined(separator: ", ")))"
    default: return String(String(describing: value).prefix(200))
    }
  }
}
