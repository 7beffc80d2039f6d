private struct RowGroundModifier: WrappingModifier {
  final class Wrapper: WrapperNode, PlainWrapper {}

  func update(_ node: Wrapper) {}
}

extension View {
  /// Marks the background of a lazy row. It fades later than the row, so that no hole opens among its neighbours.
  package func rowGround() -> some View { modifier(RowGroundModifier()) }
}

extension LayoutNode {
  final func drawGround(opacity: Double, in builder: DisplayListBuilder) {
    var ground: LayoutNode?
    func search(_ node: LayoutNode) {
      if node is RowGroundModifier.Wrapper {
        ground = node
      } else if !(node is ScrollNode) {
        node.forEachChild { if ground == nil { search($0) } }
      }
    }
    search(self)
    guard let ground else { return }
    builder.withOpacity(opacity * 6) {
      builder.withTransform(ground.transform(to: self, isPresented: true)) { ground.draw(in: builder) }
    }
  }
}
