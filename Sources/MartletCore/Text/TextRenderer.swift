/// A value that marks part of a text for a `TextRenderer`.
public protocol TextAttribute: Hashable {}

/// Draws texts in place of the usual drawing.
public protocol TextRenderer: Animatable {
  /// Draws the lines of a text.
  func draw(layout: Text.Layout, in ctx: inout GraphicsContext)

  /// The size of a text, which by default is its own.
  func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize

  /// How far outside the text's frame the renderer draws.
  var displayPadding: EdgeInsets { get }
}

extension TextRenderer {
  public func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize { text.sizeThatFits(proposal) }
  public var displayPadding: EdgeInsets { EdgeInsets() }
}

/// A text that a renderer can measure.
public struct TextProxy {
  let node: TextNode

  /// The size that the text would have.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    let node: TextNode = node
    return MainActor.assumeIsolated { node.ownSize(for: proposal) }
  }
}

final class AnyTextRenderer: IdentityHashable {
  let base: any TextRenderer

  init(_ base: any TextRenderer) { self.base = base }
}

private struct TextRendererModifier<Renderer: TextRenderer>: ViewModifier, @preconcurrency Animatable {
  var renderer: Renderer

  var animatableData: Renderer.AnimatableData {
    get { renderer.animatableData }
    set { renderer.animatableData = newValue }
  }

  func body(content: Content) -> some View { content.environment(\.paragraph.renderer, AnyTextRenderer(renderer)) }
}

extension View {
  /// Has a renderer draw the texts in this view.
  public func textRenderer<T: TextRenderer>(_ renderer: T) -> some View {
    modifier(TextRendererModifier(renderer: renderer))
  }
}

extension GraphicsContext {
  /// Draws a line of a text where it belongs.
  public func draw(_ line: Text.Layout.Line, options: Text.Layout.DrawingOptions = .init()) {
    let source: Text.Layout.Source = line.source
    draw { output in source.painter.draw(source.line) { output($0, $1.offset(by: line.shift)) } }
  }

  /// Draws a run of a text where it belongs.
  public func draw(_ run: Text.Layout.Run, options: Text.Layout.DrawingOptions = .init()) {
    draw(run[run.indices], options: options)
  }

  /// Draws some glyphs of a text where they belong.
  public func draw(_ slice: Text.Layout.RunSlice, options: Text.Layout.DrawingOptions = .init()) {
    let run: Text.Layout.Run = slice.run
    draw { output in
      run.source.painter.draw(run.placed, glyphs: slice.indices, of: run.source.line) {
        output($0, $1.offset(by: run.shift))
      }
    }
  }
}
