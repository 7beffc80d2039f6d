/// A picture or a symbol.
public struct Image: Equatable, Sendable {
  enum Source: Equatable {
    case asset(String, Bundle?)
    case symbol(String)
  }

  /// Whether an image keeps its colours.
  public enum TemplateRenderingMode: Hashable, Sendable {
    /// Its shape is filled with the foreground style.
    case template
    /// It keeps its colours.
    case original
  }

  /// The size of symbols, relative to the font.
  public enum Scale: Hashable, Sendable {
    case small, medium, large
  }

  let source: Source
  var label: Text?
  var isResizable: Bool = false
  var mode: TemplateRenderingMode?

  /// Creates an image from an asset catalog or a picture file among the resources.
  public init(_ name: String, bundle: Bundle? = nil) { self.init(name, bundle: bundle, label: Text(verbatim: name)) }

  /// Creates an image from an asset catalog, with a label for assistive technology.
  public init(_ name: String, bundle: Bundle? = nil, label: Text) {
    (source, self.label) = (.asset(name, bundle), label)
  }

  /// Creates an image that assistive technology passes over.
  public init(decorative name: String, bundle: Bundle? = nil) { source = .asset(name, bundle) }

  /// Creates a symbol from its SF Symbols name. It follows the font and the foreground style.
  public init(systemName: String) { (source, label) = (.symbol(systemName), Text(verbatim: systemName)) }

  /// The image, stretched to whatever size it is offered.
  public func resizable() -> Image {
    var copy: Image = self
    copy.isResizable = true
    return copy
  }

  /// Sets whether the image keeps its colours, or leaves that to its asset.
  public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
    var copy: Image = self
    copy.mode = renderingMode
    return copy
  }
}

extension Image: View, UnaryView {
  public typealias Body = Never
  func makeNode(_ context: NodeContext) -> ImageNode { ImageNode(self, context) }

  func update(node: ImageNode) {
    guard node.image != self else { return }
    node.image = self
    node.update()
  }
}

extension EnvironmentValues {
  /// The size of symbols, relative to the font.
  @Entry public var imageScale: Image.Scale = .medium
  @Entry package var prefersFilledSymbols: Bool = false
}

extension View {
  /// Sets the size of symbols, relative to the font.
  public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }
}
