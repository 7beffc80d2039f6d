import MartletImages
import MartletPaint
import MartletSupport

/// A picture or a symbol, as UIKit names it.
public final class UIImage: Hashable, Sendable, _AssetStyle {
  /// Whether an image keeps its colours.
  public enum RenderingMode: Int, Sendable {
    case automatic, alwaysOriginal, alwaysTemplate
  }

  fileprivate let image: Image
  /// In points.
  public let size: CGSize
  /// Pixels per point.
  public let scale: CGFloat
  /// Its pixels, which a symbol does not have.
  public let cgImage: CGImage?

  private init(_ image: Image, size: CGSize, scale: CGFloat, cgImage: CGImage?) {
    (self.image, self.size, self.scale, self.cgImage) = (image, size, scale, cgImage)
  }

  private convenience init(_ file: ImageFile, scale: CGFloat, image: Image? = nil) {
    self.init(
      image ?? Image(source: .picture(file, scale: scale)),
      size: CGSize(width: file.size.width / scale, height: file.size.height / scale), scale: scale,
      cgImage: CGImage(file))
  }

  /// Creates an image with nothing in it.
  public convenience init() { self.init(Image(size: .zero) { _ in }, size: .zero, scale: 1, cgImage: nil) }

  /// Creates an image from pixels.
  public convenience init(cgImage: CGImage) { self.init(cgImage.file, scale: 1) }

  package convenience init(_ cgImage: CGImage, scale: CGFloat) { self.init(cgImage.file, scale: scale) }

  /// Creates an image from the bytes of a file, if they are a picture.
  public convenience init?(data: Data) { self.init(data: data, scale: 1) }

  /// Creates an image from the contents of a file, with so many pixels to a point.
  public convenience init?(data: Data, scale: CGFloat) {
    guard scale > 0, let file = try? ImageFile(data, name: "an image made from data") else { return nil }
    self.init(file, scale: scale)
  }

  /// Creates an image from a file, if it is a picture.
  public convenience init?(contentsOfFile path: String) {
    // A copy, as the file may change or go.
    guard let copy = try? StoredData(Data(contentsOf: URL(fileURLWithPath: path), options: .alwaysMapped)),
      let file = try? ImageFile(name: path, read: { copy.read() })
    else { return nil }
    self.init(file, scale: path.contains("@3x.") ? 3 : path.contains("@2x.") ? 2 : 1)
  }

  /// Creates an image from an asset catalog or the resources, if there is one of that name.
  public convenience init?(
    named name: String, in bundle: Bundle? = nil, compatibleWith traitCollection: UITraitCollection? = nil
  ) {
    var traits: AssetTraits = AssetTraits()
    traits.isDark = traitCollection?.userInterfaceStyle == .dark
    guard let asset = AssetCatalog.of(bundle.ownOrApp).image(named: name, for: traits),
      let file = ImageFile.at(asset.url)
    else { return nil }
    self.init(file, scale: asset.scale, image: Image(decorative: name, bundle: bundle))
  }

  /// Creates an image from a name that was generated for an asset.
  public convenience init(resource: ImageResource) {
    let found: UIImage = UIImage(named: resource.name, in: resource.bundle) ?? UIImage()
    self.init(Image(resource), size: found.size, scale: found.scale, cgImage: found.cgImage)
  }

  /// Creates a symbol, if there is one of that name.
  public convenience init?(systemName name: String) {
    guard let ink = Symbol.named(name)?.bounds.outset(by: 1.3) else { return nil }
    self.init(
      Image(systemName: name),
      size: CGSize(width: (ink.width * 17 / 16).rounded(), height: (ink.height * 17 / 16).rounded()), scale: 1,
      cgImage: nil)
  }

  /// The image, keeping its colours or not.
  public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
    UIImage(
      image.renderingMode([nil, .original, .template][renderingMode.rawValue]), size: size, scale: scale,
      cgImage: cgImage)
  }

  /// The image as the bytes of a PNG file.
  public func pngData() -> Data? { bitmap?.png() }

  /// The image as the bytes of a JPEG file, at a quality from 0 to 1.
  public func jpegData(compressionQuality: CGFloat) -> Data? {
    bitmap?.jpeg(quality: compressionQuality)
  }

  /// A symbol has pixels only on the main actor, where it can be drawn.
  private var bitmap: Bitmap? {
    guard cgImage == nil, isOnMainActor else { return cgImage?.file.decode() }
    return MainActor.assumeIsolated {
      let renderer: ImageRenderer<Image> = ImageRenderer(content: image)
      renderer.scale = 3
      return renderer.cgImage
    }?.file.decode()
  }

  public static func == (a: UIImage, b: UIImage) -> Bool { a.image == b.image }
  public func hash(into hasher: inout Hasher) { hasher.combine(size) }
}

extension Image {
  /// Creates an image from one of UIKit.
  public init(uiImage: UIImage) { self = uiImage.image }
}

/// A file in a data set of an asset catalog.
public final class NSDataAsset: Sendable {
  /// The name of the set.
  public let name: String
  /// The bytes of the file.
  public let data: Data
  /// What kind of file it is.
  public let typeIdentifier: String

  /// Reads a data set, if there is one of that name.
  public init?(name: String, bundle: Bundle = .main) {
    guard let (url, type) = AssetCatalog.of(Optional(bundle).ownOrApp).data(named: name),
      let data = try? Data(contentsOf: url)
    else { return nil }
    (self.name, self.data, typeIdentifier) = (name, data, type ?? "public.data")
  }
}
