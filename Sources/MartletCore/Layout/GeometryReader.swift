/// Takes all the space offered, and makes its content from the size and place that it gets.
public struct GeometryReader<Content: View>: View, UnaryView {
  public typealias Body = Never
  /// Makes the content.
  public var content: (GeometryProxy) -> Content

  /// Creates a reader. Its content goes in the top leading corner.
  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }

  func makeNode(_ context: NodeContext) -> GeometryReaderNode {
    let node: GeometryReaderNode = GeometryReaderNode(context)
    update(node: node)
    return node
  }

  func update(node: GeometryReaderNode) {
    node.runContent = { node, proxy in node.setContent(node.observe(TypePlan.of(Self.self)) { content(proxy) }) }
    node.update()
  }
}

/// The size and place of a `GeometryReader`.
public struct GeometryProxy {
  let node: GeometryReaderNode
  /// The reader's size.
  public let size: CGSize

  /// The unsafe area beyond each of the reader's edges.
  public var safeAreaInsets: EdgeInsets {
    let node: GeometryReaderNode = node
    return MainActor.assumeIsolated { node.readSafeAreaInsets() }
  }

  /// The reader's frame in a coordinate space.
  public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
    guard coordinateSpace != .local else { return CGRect(origin: .zero, size: size) }
    let node: GeometryReaderNode = node
    nonisolated(unsafe) let space: CoordinateSpace = coordinateSpace
    return MainActor.assumeIsolated { node.readFrame(in: space) }
  }
}

/// What a frame is measured from.
public enum CoordinateSpace: Hashable {
  /// The window.
  case global
  /// The view itself.
  case local
  /// The nearest view that was given this name with `coordinateSpace(name:)`.
  case named(AnyHashable)
}

final class GeometryReaderNode: ContainerNode {
  fileprivate var runContent: ((GeometryReaderNode, GeometryProxy) -> Void)?
  /// The size that the content was made for.
  private var contentSize: CGSize?
  private let position: Source = Source()
  private var framesRead: [CoordinateSpace: CGRect] = [:]
  private var insetsRead: EdgeInsets?

  override var isLayoutBoundary: Bool { true }
  override func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
  override func combineTraits() -> LayoutTraits { LayoutTraits() }
  override func combineSpacing() -> ViewSpacing { ViewSpacing() }
  override func guideOfChildren(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? { nil }

  override func update() {
    // Content that exists is kept up to date even while it is out of sight.
    guard isPlaced || content != nil else { return }
    if contentSize != frame.size { invalidateLayout() }
    contentSize = frame.size
    runContent?(self, GeometryProxy(node: self, size: frame.size))
  }

  /// Content for another size is not laid out: the scheduler makes it again first.
  override func layoutChildren() {
    guard contentSize == frame.size else { return setNeedsUpdate() }
    if !framesRead.isEmpty || insetsRead != nil { LayoutPass.observeGeometry(of: self) }
    for child in children {
      child.place(child.placement(for: ProposedViewSize(frame.size), in: frame.size, alignment: .topLeading))
    }
  }

  fileprivate func readFrame(in space: CoordinateSpace) -> CGRect {
    observePosition()
    let frame: CGRect = frame(in: space)
    framesRead[space] = framesRead[space] ?? frame
    return frame
  }

  fileprivate func readSafeAreaInsets() -> EdgeInsets {
    observePosition()
    let insets: EdgeInsets = observeSafeAreaInsets()
    insetsRead = insetsRead ?? insets
    return insets
  }

  private func observePosition() {
    position.noteRead()
    LayoutPass.observeGeometry(of: self)
  }

  private func frame(in space: CoordinateSpace) -> CGRect {
    let ancestor: LayoutNode? =
      space == .global ? nil : ancestry.first { ($0 as? CoordinateSpaceModifier.Wrapper)?.space == space }
    return CGRect(origin: .zero, size: frame.size).applying(transform(to: ancestor, isPresented: false))
  }

  override func geometryMayHaveChanged() {
    guard
      framesRead.contains(where: { frame(in: $0.key) != $0.value })
        || insetsRead.map({ $0 != observeSafeAreaInsets() }) == true
    else { return }
    (framesRead, insetsRead) = ([:], nil)
    position.notifyReaders()
  }

  override func destroy() {
    super.destroy()
    runContent = nil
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
  public func coordinateSpace(_ name: CoordinateSpace) -> some View { modifier(CoordinateSpaceModifier(space: name)) }
}
