/// The size and place of a view.
public struct GeometryProxy {
  let observer: GeometryObserver
  /// The view's size.
  public let size: CGSize

  /// The unsafe area beyond each of the view's edges.
  public var safeAreaInsets: EdgeInsets {
    let edges: SIMD4<Double> = read(.insets)
    return EdgeInsets(top: edges.x, leading: edges.y, bottom: edges.z, trailing: edges.w)
  }

  /// The view's frame in a coordinate space.
  public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
    coordinateSpace.isLocal ? CGRect(origin: .zero, size: size) : Vector4(read(.frame(coordinateSpace))).rect
  }

  /// The view's frame in a coordinate space.
  @_disfavoredOverload public func frame(in coordinateSpace: some CoordinateSpaceProtocol) -> CGRect {
    frame(in: coordinateSpace.coordinateSpace)
  }

  /// The frame of a named view, measured from this one.
  public func bounds(of coordinateSpace: NamedCoordinateSpace) -> CGRect? {
    let bounds: SIMD4<Double> = read(.bounds(coordinateSpace.coordinateSpace))
    return bounds.z < 0 ? nil : Vector4(bounds).rect
  }

  /// An anchor's value, measured from this view.
  public subscript<T>(anchor: Anchor<T>) -> T {
    anchor.source.value(Vector4(read(.node(anchor.node))).rect, anchor.size)
  }

  private func read(_ question: GeometryObserver.Question) -> SIMD4<Double> {
    let observer: GeometryObserver = observer
    nonisolated(unsafe) let question: GeometryObserver.Question = question
    return MainActor.assumeIsolated { observer.read(question) }
  }
}

/// Remembers what was asked of a node's proxies, and tells the askers when an answer changes.
@MainActor final class GeometryObserver {
  enum Question: Hashable {
    case insets
    case frame(CoordinateSpace)
    case bounds(CoordinateSpace)
    case node(NodeReference)
  }

  /// An app may keep a proxy for longer than its view lasts.
  private weak var node: LayoutNode?
  private let readers: Source = Source()
  private var answers: [Question: SIMD4<Double>] = [:]

  init(_ node: LayoutNode) { self.node = node }

  var proxy: GeometryProxy { GeometryProxy(observer: self, size: node?.frame.size ?? .zero) }

  /// A node that has been detached is no longer observed, so this is called each time that it is laid out.
  func resume() { if let node, !answers.isEmpty { LayoutPass.observeGeometry(of: node) } }

  func notifyIfChanged() {
    guard answers.contains(where: { answer(to: $0.key) != $0.value }) else { return }
    answers = [:]
    readers.notifyReaders()
  }

  fileprivate func read(_ question: Question) -> SIMD4<Double> {
    readers.noteRead()
    let answer: SIMD4<Double> = answer(to: question)
    answers[question] = answers[question] ?? answer
    resume()
    return answer
  }

  private func answer(to question: Question) -> SIMD4<Double> {
    guard let node else { return .zero }
    func frame(of other: LayoutNode, through transform: CGAffineTransform) -> SIMD4<Double> {
      Vector4(CGRect(origin: .zero, size: other.frame.size).applying(transform)).values
    }
    switch question {
    case .insets:
      let insets: EdgeInsets = node.observeSafeAreaInsets()
      return SIMD4(insets.top, insets.leading, insets.bottom, insets.trailing)
    case .frame(let space):
      return frame(of: node, through: node.transform(to: node.node(of: space), isPresented: false))
    case .bounds(let space):
      return node.node(of: space).map { frame(of: $0, through: node.transform(to: $0, isPresented: false).inverted()) }
        ?? -.one
    case .node(let other):
      let fromWindow: CGAffineTransform = node.transform(isPresented: false).inverted()
      return other.node.map { frame(of: $0, through: $0.transform(isPresented: false).concatenating(fromWindow)) }
        ?? .zero
    }
  }
}

extension View {
  /// Runs an action with a value made from the view's geometry, at first and whenever that value changes.
  public func onGeometryChange<T: Equatable>(
    for type: T.Type, of transform: @escaping (GeometryProxy) -> T,
    action: @escaping (_ oldValue: T, _ newValue: T) -> Void
  ) -> some View {
    background { GeometryReader { Color.clear.onChange(of: transform($0), initial: true, action) } }
  }

  /// Runs an action with a value made from the view's geometry, at first and whenever that value changes.
  public func onGeometryChange<T: Equatable>(
    for type: T.Type, of transform: @escaping (GeometryProxy) -> T, action: @escaping (_ newValue: T) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { action($1) }
  }
}
