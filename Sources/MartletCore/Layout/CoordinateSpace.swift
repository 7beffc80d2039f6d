/// What a frame is measured from.
public enum CoordinateSpace: Hashable {
  /// The window.
  case global
  /// The view itself.
  case local
  /// The nearest view that was given this name with `coordinateSpace(name:)`.
  case named(AnyHashable)

  /// Whether it is the window.
  public var isGlobal: Bool { self == .global }
  /// Whether it is the view itself.
  public var isLocal: Bool { self == .local }
}

/// Something that stands for a coordinate space.
public protocol CoordinateSpaceProtocol {
  /// The space.
  var coordinateSpace: CoordinateSpace { get }
}

/// The coordinates of the window.
public struct GlobalCoordinateSpace: CoordinateSpaceProtocol {
  /// Creates the space.
  public init() {}
  public var coordinateSpace: CoordinateSpace { .global }
}

/// The coordinates of the view itself.
public struct LocalCoordinateSpace: CoordinateSpaceProtocol {
  /// Creates the space.
  public init() {}
  public var coordinateSpace: CoordinateSpace { .local }
}

/// The coordinates of a view further out.
public struct NamedCoordinateSpace: CoordinateSpaceProtocol, Equatable {
  public let coordinateSpace: CoordinateSpace
}

/// The name that scroll views answer to.
private struct ScrollViewName: Hashable {
  let axis: Axis?
}

extension CoordinateSpaceProtocol where Self == GlobalCoordinateSpace {
  /// The window.
  public static var global: Self { Self() }
}

extension CoordinateSpaceProtocol where Self == LocalCoordinateSpace {
  /// The view itself.
  public static var local: Self { Self() }
}

extension CoordinateSpaceProtocol where Self == NamedCoordinateSpace {
  /// The nearest view that was given a name.
  public static func named(_ name: some Hashable) -> Self { Self(coordinateSpace: .named(name)) }
  /// The nearest scroll view.
  public static var scrollView: Self { named(ScrollViewName(axis: nil)) }
  /// The nearest scroll view that moves along an axis.
  public static func scrollView(axis: Axis) -> Self { named(ScrollViewName(axis: axis)) }
}

extension LayoutNode {
  /// The node whose coordinates a space is, or nil for the window's.
  final func node(of space: CoordinateSpace) -> LayoutNode? {
    guard case .named(let name) = space else { return space.isLocal ? self : nil }
    guard let wanted = name.base as? ScrollViewName else {
      return ancestry.first { ($0 as? CoordinateSpaceModifier.Wrapper)?.space == space }
    }
    return ancestry.first { node in
      (node as? ScrollNode).map { wanted.axis.map($0.axes.contains(axis:)) ?? true } ?? false
    }
  }
}

private struct CoordinateSpaceModifier: WrappingModifier {
  let space: CoordinateSpace

  final class Wrapper: WrapperNode, PlainWrapper {
    var space: CoordinateSpace?
  }

  func update(_ node: Wrapper) {
    if node.space != space { LayoutPass.geometryChanged() }
    node.space = space
  }
}

extension View {
  /// Names this view's coordinates, so that views inside it can measure from them.
  public func coordinateSpace<T: Hashable>(name: T) -> some View { coordinateSpace(.named(name)) }

  /// Names this view's coordinates, so that views inside it can measure from them.
  public func coordinateSpace(_ name: NamedCoordinateSpace) -> some View {
    modifier(CoordinateSpaceModifier(space: name.coordinateSpace))
  }
}
