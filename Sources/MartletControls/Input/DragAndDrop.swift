import MartletCore
import MartletSupport

struct Draggable<Preview: View>: ViewModifier {
  let cargo: () -> Cargo
  let preview: Preview
  @State private var carried: Cargo?
  @State private var hasLeftWindow: Bool = false
  @State private var size: CGSize = .zero
  @GestureState private var location: CGPoint?
  @Environment(\.graph) private var graph: ViewGraph?
  @Environment(\.layoutDirection) private var direction: LayoutDirection

  func body(content: Content) -> some View {
    content.opacity(location == nil ? 1 : 0.4).onGeometryChange(for: CGSize.self, of: \.size) { size = $0 }
      .background {
        if let location, !hasLeftWindow, let width = graph?.traits.size.width {
          Floating {
            VStack { preview }.frame(width: size.width, height: size.height).compositingGroup().shadow(
              color: .black.opacity(0.25), radius: 10, y: 4
            ).opacity(0.9)
              .position(x: direction == .rightToLeft ? width - location.x : location.x, y: location.y)
          }
        }
      }
      .gesture(
        DragGesture.lifting().updating($location) { drag, location, _ in location = drag.location }.onChanged(follow)
          .onEnded(release)
      )
      .onChange(of: location == nil) { if location == nil { finish() } }
  }

  private func follow(_ drag: DragGesture.Value) {
    guard let graph, !hasLeftWindow else { return }
    let load: Cargo = carried ?? cargo()
    if carried == nil { carried = load }
    graph.input.drag([load], to: drag.location)
    hasLeftWindow = !CGRect(origin: .zero, size: graph.traits.size).contains(drag.location)
    if hasLeftWindow { graph.host?.continueDrag(of: load) }
  }

  private func release(_ drag: DragGesture.Value) {
    if !hasLeftWindow, let load = carried.take() { graph?.input.drop([load], at: drag.location) }
  }

  private func finish() {
    if carried != nil { graph?.input.drag([], to: nil) }
    (carried, hasLeftWindow) = (nil, false)
  }
}

private struct DropDestination<Item: Transferable>: ViewModifier {
  let action: ([Item], CGPoint) -> Bool
  let isTargeted: (Bool) -> Void
  @Environment(\.graph) private var graph: ViewGraph?

  func body(content: Content) -> some View {
    content.interaction {
      $0.drop = DropTarget(accepts: { $0.canBecome(Item.self) }, onTargeted: isTargeted, receive: receive)
    }
  }

  private func receive(_ cargo: [Cargo], at point: CGPoint) {
    if let items = cargo.map(\.value) as? [Item] {
      _ = action(items, point)
      return
    }
    graph?.run {
      var items: [Item] = []
      for load in cargo {
        do { if let item = try await load.load(as: Item.self) { items.append(item) } } catch {
          Diagnostics.report("what was dropped is no \(Item.self): \(error.localizedDescription)")
        }
      }
      if !items.isEmpty { _ = action(items, point) }
    }
  }
}

extension View {
  /// Lets a value be dragged from this view, with a copy of the view under the pointer.
  public func draggable<T: Transferable>(_ payload: @autoclosure @escaping () -> T) -> some View {
    draggable(payload()) { self }
  }

  /// Lets a value be dragged from this view, with another view under the pointer.
  public func draggable<T: Transferable>(
    _ payload: @autoclosure @escaping () -> T, @ViewBuilder preview: () -> some View
  ) -> some View {
    modifier(Draggable(cargo: { Cargo(payload()) }, preview: preview()))
  }

  /// Lets values be dropped on this view, from this app or from another.
  public func dropDestination<T: Transferable>(
    for payloadType: T.Type = T.self, action: @escaping (_ items: [T], _ location: CGPoint) -> Bool,
    isTargeted: @escaping (Bool) -> Void = { _ in }
  ) -> some View {
    contentShape(Rectangle()).modifier(DropDestination(action: action, isTargeted: isTargeted))
  }
}
