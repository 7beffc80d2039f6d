import MartletImages
import MartletSupport

/// A picture, with the variant and the size that an environment gives it.
struct ResolvedPicture {
  let file: ImageFile
  /// In points, once upright.
  var size: CGSize
  private(set) var isSymbol: Bool = false
  private var isTemplate: Bool = false
  private var orientation: Image.Orientation = .up
  private var resizing: Image.Resizing?
  private let isSmooth: Bool

  /// A missing picture is reported and gives nil. `weight` is that of a custom symbol.
  init?(_ image: Image, in environment: EnvironmentValues, weight: @autoclosure () -> Int = 400) {
    var scale: CGFloat = 1
    (resizing, isSmooth) = (image.resizing, image.isSmooth)
    switch image.source {
    case .symbol, .drawn: return nil
    case .picture(let given, let ownScale, let turn):
      (file, scale, orientation) = (given, ownScale > 0 ? ownScale : 1, turn)
    case .asset(let name, let bundle):
      var traits: AssetTraits = environment.derived(Appearance.self).assetTraits
      traits.isRightToLeft = environment.layoutDirection == .rightToLeft
      guard let asset = AssetCatalog.of(bundle.ownOrApp).image(named: name, for: traits) else {
        Diagnostics.report("no asset catalog has an image named \"\(name)\"")
        Lacks.note(.image, name)
        return nil
      }
      guard let found = ImageFile.at(asset.url, elements: asset.isSymbol ? Self.symbolElements(weight: weight()) : [])
      else { return nil }
      (file, scale, isTemplate, isSymbol) = (found, found.isVector ? 1 : asset.scale, asset.isTemplate, asset.isSymbol)
      if asset.isMirrored { orientation = .upMirrored }
      if let slicing = asset.slicing, resizing ?? Image.Resizing() == Image.Resizing() {
        resizing = Image.Resizing(
          caps: EdgeInsets(top: slicing.top, leading: slicing.left, bottom: slicing.bottom, trailing: slicing.right),
          mode: slicing.tiles ? .tile : .stretch)
      }
    }
    isTemplate = image.mode.map { $0 == .template } ?? isTemplate
    size = CGSize(width: file.size.width / scale, height: file.size.height / scale)
    if isSideways { size = CGSize(width: size.height, height: size.width) }
  }

  /// The groups of a symbol's template, nearest in weight first. Those at the medium scale are preferred.
  private static func symbolElements(weight: Int) -> [String] {
    let names: [String] = ["Ultralight", "Thin", "Light", "Regular", "Medium", "Semibold", "Bold", "Heavy", "Black"]
    return names.indices.sorted { abs($0 * 100 + 100 - weight) < abs($1 * 100 + 100 - weight) }.flatMap {
      [names[$0] + "-M", names[$0] + "-S"]
    }
  }

  var isResizable: Bool { resizing != nil }
  private var isSideways: Bool { orientation.rawValue >= Image.Orientation.left.rawValue }

  var reference: PictureReference {
    var reference: PictureReference = PictureReference(file)
    reference.isSmooth = isSmooth
    return reference
  }

  func contents(in room: CGSize, paint: Paint) -> [DisplayItem.Content] {
    guard orientation != .up else { return upright(in: room, paint: paint) }
    let stored: CGSize = isSideways ? CGSize(width: room.height, height: room.width) : room
    let turn: CGAffineTransform = CGAffineTransform(translationX: room.width / 2, y: room.height / 2)
      .rotated(by: [0, .pi, -.pi / 2, .pi / 2][Int(orientation.rawValue / 2)]).scaledBy(
        x: orientation.rawValue % 2 == 1 ? -1 : 1, y: 1
      )
      .translatedBy(x: -stored.width / 2, y: -stored.height / 2)
    return [.group(.transform(turn), upright(in: stored, paint: paint).map { DisplayItem($0) })]
  }

  private func upright(in room: CGSize, paint: Paint) -> [DisplayItem.Content] {
    guard let resizing, resizing != Image.Resizing() else {
      return [.picture(reference, room, isTemplate ? paint : nil)]
    }
    let slices: [DisplayItem.Content] = spans(.vertical, room, resizing).flatMap { row in
      spans(.horizontal, room, resizing).map { column in
        var slice: PictureReference = reference
        slice.part = CGRect(
          x: column.from / size.width, y: row.from / size.height, width: column.own / size.width,
          height: row.own / size.height)
        let area: CGRect = CGRect(x: column.to, y: row.to, width: column.length, height: row.length)
        let tile: CGRect = CGRect(origin: area.origin, size: CGSize(width: column.tile, height: row.tile))
        return .path(Path(area), .fill(FillStyle()), .pattern(slice, tile: tile, repeats: tile != area))
      }
    }
    let whole: DisplayItem = DisplayItem(.path(Path(CGRect(origin: .zero, size: room)), .fill(FillStyle()), paint))
    return isTemplate ? [.group(.mask(slices.map { DisplayItem($0) }, isInverse: false), [whole])] : slices
  }

  /// The two caps and the middle along an axis: where each is in the picture, and where it goes.
  private func spans(_ axis: Axis, _ room: CGSize, _ resizing: Image.Resizing) -> [(
    from: CGFloat, own: CGFloat, to: CGFloat, length: CGFloat, tile: CGFloat
  )] {
    let (own, length): (CGFloat, CGFloat) = (size[axis], room[axis])
    let start: CGFloat = (axis == .horizontal ? resizing.caps.leading : resizing.caps.top).clamped(0, own - 1)
    let end: CGFloat = (axis == .horizontal ? resizing.caps.trailing : resizing.caps.bottom).clamped(0, own - 1 - start)
    let squeeze: CGFloat = min(1, length / max(start + end, 0.001))
    let (first, last, middle): (CGFloat, CGFloat, CGFloat) = (
      start * squeeze, end * squeeze, length - (start + end) * squeeze
    )
    return [
      (0, start, 0, first, first),
      (start, own - start - end, first, middle, resizing.mode == .tile ? own - start - end : middle),
      (own - end, end, length - last, last, last),
    ].filter { $0.length > 0.001 }
  }
}
