/// An image in an asset catalog. A build generates one for each.
public struct ImageResource: Hashable, Sendable, _AssetStyle {
  package let name: String
  package let bundle: Bundle

  /// Creates a resource.
  public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

/// A colour in an asset catalog. A build generates one for each.
public struct ColorResource: Hashable, Sendable, _AssetStyle {
  package let name: String
  package let bundle: Bundle

  /// Creates a resource.
  public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

extension Color {
  /// Creates a colour from a name that was generated for an asset.
  public init(_ resource: ColorResource) { self.init(resource.name, bundle: resource.bundle) }
}

extension Bundle? {
  /// The bundle to look for assets in. Foundation's main bundle stands for the app's.
  package var ownOrApp: Bundle { self === Bundle.main ? ._app : self ?? ._app }
}
