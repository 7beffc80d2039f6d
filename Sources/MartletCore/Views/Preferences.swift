/// A value that views pass up to their ancestors.
public protocol PreferenceKey {
  /// The type of the value.
  associatedtype Value
  /// The value when no view sets one.
  static var defaultValue: Value { get }
  /// Combines the value so far with that of the next sibling.
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  public static var defaultValue: Value { nil }
}

/// The keys that a subtree may write. Keys can share a bit, which only costs a search that finds nothing.
struct PreferenceMask: OptionSet {
  let rawValue: UInt64

  @MainActor private static var bits: [ObjectIdentifier: PreferenceMask] = [:]

  @MainActor static func of(_ key: Any.Type) -> PreferenceMask {
    let mask: PreferenceMask = bits[ObjectIdentifier(key)] ?? PreferenceMask(rawValue: 1 << UInt64(bits.count % 64))
    bits[ObjectIdentifier(key)] = mask
    return mask
  }
}

extension PreferenceKey {
  /// Combines the values of those nodes that have one.
  @MainActor static func combine(_ value: inout Value?, with node: LayoutNode, mask: PreferenceMask) {
    guard node.preferenceKeys.contains(mask), let next = node.preference(Self.self) else { return }
    guard var combined = value.take() else {
      value = .some(next)
      return
    }
    reduce(value: &combined) { next }
    value = .some(combined)
  }
}

extension LayoutNode {
  final func announcePreferences(_ keys: PreferenceMask) {
    var next: LayoutNode? = keys.isEmpty ? nil : self
    while let node = next {
      node.preferenceKeys.formUnion(keys)
      node.preferencesChanged(keys)
      next = node.layoutParent
    }
  }
}

class PreferenceWriterNode<Key: PreferenceKey>: WrapperNode {
  /// Set if it replaces the content's value, which lets an unchanged value go unannounced.
  var value: Key.Value?
  var transform: ((inout Key.Value) -> Void)?

  override func presenceChanged(from old: Presence) {
    if old == .detached || presence == .detached { announcePreferences(.of(Key.self)) }
  }

  override func preference<Asked: PreferenceKey>(_ key: Asked.Type) -> Asked.Value? {
    guard Asked.self == Key.self else { return super.preference(key) }
    var own: Key.Value = value ?? super.preference(Key.self) ?? Key.defaultValue
    transform?(&own)
    return .some(unsafeBitCast(own, to: Asked.Value.self))
  }
}

private struct PreferenceWriter<Key: PreferenceKey>: WrappingModifier {
  var value: Key.Value?
  var transform: ((inout Key.Value) -> Void)?

  func makeNode(wrapping child: LayoutNode, _ context: NodeContext) -> PreferenceWriterNode<Key> {
    let node: PreferenceWriterNode<Key> = PreferenceWriterNode(wrapping: child, context)
    (node.value, node.transform) = (value, transform)
    return node
  }

  func update(_ node: PreferenceWriterNode<Key>) {
    guard !isSameValue(PreferenceWriter(value: node.value, transform: node.transform), self) else { return }
    (node.value, node.transform) = (value, transform)
    node.announcePreferences(.of(Key.self))
  }
}

private struct PreferenceReader<Key: PreferenceKey>: ScopingModifier {
  let isSame: (Key.Value, Key.Value) -> Bool
  let action: (Key.Value) -> Void

  final class Owner: WatchingNode {
    var modifier: PreferenceReader?
    private var seen: Key.Value?
    private var isScheduled: Bool = false
    private let mask: PreferenceMask = .of(Key.self)

    override func memberPresenceChanged(from old: Presence, to new: Presence) {
      if old == .detached { preferencesChanged(mask) }
    }

    override func preferencesChanged(_ keys: PreferenceMask) {
      guard keys.contains(mask), !isScheduled else { return }
      isScheduled = true
      Scheduler.schedule(.preference, read)
    }

    private func read() {
      isScheduled = false
      guard life == .alive, let modifier else { return }
      var (members, combined): ([LayoutNode], Key.Value?) = ([], nil)
      appendMembers(to: &members)
      for member in members { Key.combine(&combined, with: member, mask: mask) }
      let value: Key.Value = combined ?? Key.defaultValue
      if let seen, modifier.isSame(seen, value) { return }
      seen = .some(value)
      modifier.action(value)
    }
  }

  func makeNode(_ context: NodeContext) -> Owner { Owner(context) }

  func update(_ node: Owner, content: some View) {
    node.modifier = self
    node.setWatchedContent(content)
  }
}

private struct PreferenceLayer<Key: PreferenceKey, Layer: View>: ViewModifier {
  let isOverlay: Bool
  let alignment: Alignment
  let layer: (Key.Value) -> Layer
  @State private var value: Key.Value = Key.defaultValue

  func body(content: Content) -> some View {
    content.readPreference(Key.self, into: $value).modifier(
      LayerModifier(layer: layer(value), alignment: alignment, isOverlay: isOverlay))
  }
}

extension View {
  /// Sets a preference's value for this view.
  public func preference<K: PreferenceKey>(key: K.Type = K.self, value: K.Value) -> some View {
    modifier(PreferenceWriter<K>(value: .some(value)))
  }

  /// Changes the value that a preference has within this view.
  public func transformPreference<K: PreferenceKey>(
    _ key: K.Type = K.self, _ callback: @escaping (inout K.Value) -> Void
  ) -> some View {
    modifier(PreferenceWriter<K>(transform: callback))
  }

  /// Runs an action with a preference's first value, and whenever it changes.
  public func onPreferenceChange<K: PreferenceKey>(_ key: K.Type = K.self, perform action: @escaping (K.Value) -> Void)
    -> some View
  where K.Value: Equatable {
    modifier(PreferenceReader<K>(isSame: { $0 == $1 }, action: action))
  }

  /// Lays a view made from a preference's value over this one.
  public func overlayPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type = K.self, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    modifier(PreferenceLayer<K, V>(isOverlay: true, alignment: alignment, layer: transform))
  }

  /// Puts a view made from a preference's value behind this one.
  public func backgroundPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type = K.self, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    modifier(PreferenceLayer<K, V>(isOverlay: false, alignment: alignment, layer: transform))
  }

  /// Keeps a binding up to date with a preference that need not be `Equatable`.
  package func readPreference<K: PreferenceKey>(_ key: K.Type, into value: Binding<K.Value>) -> some View {
    modifier(PreferenceReader<K>(isSame: { isSameValue($0, $1) }, action: { value.wrappedValue = $0 }))
  }

  /// Reads a preference, and hides it from the views further out.
  package func takePreference<K: PreferenceKey>(_ key: K.Type, into value: Binding<K.Value>) -> some View {
    readPreference(key, into: value).preference(key: key, value: K.defaultValue)
  }
}
