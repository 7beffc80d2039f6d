import MartletCore

/// What is being dragged over a view, and where.
public struct DropInfo {
  fileprivate let cargo: [Cargo]
  /// In the view's coordinates.
  public let location: CGPoint

  /// Whether any item is of one of some types.
  public func hasItemsConforming(to contentTypes: [UTType]) -> Bool { !itemProviders(for: contentTypes).isEmpty }
  /// The items that are of one of some types.
  public func itemProviders(for contentTypes: [UTType]) -> [NSItemProvider] {
    cargo.filter { $0.conforms(toAny: contentTypes) }.map(NSItemProvider.init)
  }
}

/// What a drop would do.
public enum DropOperation: Sendable {
  case cancel, forbidden, copy, move
}

/// What a drop would do.
public struct DropProposal: Sendable {
  /// With `cancel` or `forbidden`, letting go drops nothing.
  public let operation: DropOperation
  /// Creates a proposal.
  public init(operation: DropOperation) { self.operation = operation }
}

/// Follows a drag over a view, and takes the drop.
@MainActor @preconcurrency public protocol DropDelegate {
  /// Whether the view takes this drag at all.
  func validateDrop(info: DropInfo) -> Bool
  /// Takes the drop.
  func performDrop(info: DropInfo) -> Bool
  /// The drag has come over the view.
  func dropEntered(info: DropInfo)
  /// The drag has moved.
  func dropUpdated(info: DropInfo) -> DropProposal?
  /// The drag has left.
  func dropExited(info: DropInfo)
}

extension DropDelegate {
  public func validateDrop(info: DropInfo) -> Bool { true }
  public func dropEntered(info: DropInfo) {}
  public func dropUpdated(info: DropInfo) -> DropProposal? { nil }
  public func dropExited(info: DropInfo) {}
}

extension Cargo {
  fileprivate func conforms(toAny types: [UTType]) -> Bool {
    forms.contains { types.contains(where: $0.type.conforms) }
  }
}

private struct DelegatedDrop: ViewModifier {
  /// The drag that is over the view.
  final class Visit {
    var info: DropInfo?
    var isRefused: Bool = false
  }

  let types: [UTType]
  let delegate: any DropDelegate
  @State private var visit: Visit = Visit()

  func body(content: Content) -> some View {
    content.contentShape(Rectangle()).interaction {
      $0.drop = DropTarget(
        accepts: {
          $0.conforms(toAny: types)
            && delegate.validateDrop(info: DropInfo(cargo: [$0], location: visit.info?.location ?? .zero))
        },
        onTargeted: { if !$0, let info = visit.info.take() { delegate.dropExited(info: info) } },
        receive: { cargo, point in
          guard !exchange(&visit.isRefused, with: false) else { return }
          visit.info = nil
          _ = delegate.performDrop(info: DropInfo(cargo: cargo, location: point))
        })
      $0.drop?.onMoved = { cargo, point in
        let info: DropInfo = DropInfo(cargo: cargo, location: point)
        if exchange(&visit.info, with: info) == nil { delegate.dropEntered(info: info) }
        visit.isRefused = [.cancel, .forbidden].contains(delegate.dropUpdated(info: info)?.operation)
      }
    }
  }
}

private struct ClosureDrop: DropDelegate {
  let isTargeted: Binding<Bool>?
  let action: ([NSItemProvider], CGPoint) -> Bool

  func dropEntered(info: DropInfo) { isTargeted?.wrappedValue = true }
  func dropExited(info: DropInfo) { isTargeted?.wrappedValue = false }

  func performDrop(info: DropInfo) -> Bool {
    isTargeted?.wrappedValue = false
    return action(info.cargo.map(NSItemProvider.init), info.location)
  }
}

extension View {
  /// Lets a row be dragged, with what a provider holds.
  @ViewBuilder public func itemProvider(_ action: (() -> NSItemProvider?)?) -> some View {
    if let action { onDrag { action() ?? NSItemProvider() } } else { self }
  }

  /// Lets an item be dragged from this view, with a copy of the view under the pointer.
  public func onDrag(_ data: @escaping () -> NSItemProvider) -> some View { onDrag(data) { self } }

  /// Lets an item be dragged from this view, with another view under the pointer.
  public func onDrag(_ data: @escaping () -> NSItemProvider, @ViewBuilder preview: () -> some View) -> some View {
    modifier(Draggable(cargo: { data().cargo }, preview: preview()))
  }

  /// Has a delegate follow drags of some types over this view.
  public func onDrop(of supportedContentTypes: [UTType], delegate: any DropDelegate) -> some View {
    modifier(DelegatedDrop(types: supportedContentTypes, delegate: delegate))
  }

  /// Has a delegate follow drags of some types, by their identifiers, over this view.
  @_disfavoredOverload public func onDrop(of supportedTypes: [String], delegate: any DropDelegate) -> some View {
    onDrop(of: supportedTypes.compactMap { UTType($0) }, delegate: delegate)
  }

  /// Lets items of some types be dropped on this view.
  public func onDrop(
    of supportedContentTypes: [UTType], isTargeted: Binding<Bool>?,
    perform action: @escaping (_ providers: [NSItemProvider], _ location: CGPoint) -> Bool
  ) -> some View {
    onDrop(of: supportedContentTypes, delegate: ClosureDrop(isTargeted: isTargeted, action: action))
  }

  /// Lets items of some types be dropped on this view.
  public func onDrop(
    of supportedContentTypes: [UTType], isTargeted: Binding<Bool>?,
    perform action: @escaping (_ providers: [NSItemProvider]) -> Bool
  ) -> some View {
    onDrop(of: supportedContentTypes, isTargeted: isTargeted) { providers, _ in action(providers) }
  }

  /// Lets items of some types, by their identifiers, be dropped on this view.
  @_disfavoredOverload public func onDrop(
    of supportedTypes: [String], isTargeted: Binding<Bool>?,
    perform action: @escaping (_ providers: [NSItemProvider]) -> Bool
  ) -> some View {
    onDrop(of: supportedTypes.compactMap { UTType($0) }, isTargeted: isTargeted, perform: action)
  }
}
