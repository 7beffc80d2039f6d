private struct DocumentLinkModifier: WrappingModifier {
  let address: String

  final class Wrapper: WrapperNode, PlainWrapper {
    var address: String = ""

    override func draw(in builder: DisplayListBuilder) {
      super.draw(in: builder)
      builder.add(.link(address, presentedFrame.size))
    }
  }

  func update(_ node: Wrapper) {
    if node.address != address { node.setNeedsDisplay() }
    node.address = address
  }
}

extension View {
  /// Makes the view's frame a live link when it is drawn into a PDF.
  package func documentLink(to url: URL) -> some View { modifier(DocumentLinkModifier(address: url.absoluteString)) }
}
