import MartletImages

extension Image {
  /// The `AppIcon` of the app's asset catalog, no smaller than a size if it can be.
  @MainActor package static func appIcon(side: CGFloat) -> Bitmap? {
    AssetCatalog.of(._app).appIcon.flatMap { ImageFile.at($0) }.flatMap {
      $0.decode()?.shrunk(by: max(1, Int($0.size.width / side)))
    }
  }
}
