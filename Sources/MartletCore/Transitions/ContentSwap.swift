import MartletSupport

/// Plays a content transition. The content is in pieces, each with animations of its own, so that a change can
/// interrupt another with no jump.
@MainActor final class ContentSwap {
  struct Piece {
    struct Glyph: Equatable {
      let font: ObjectIdentifier
      let id: UInt32
    }

    let items: [DisplayItem]
    var origin: CGPoint = .zero
    /// Set if it is one glyph, which stays if the next content has it too.
    var glyph: Glyph?
  }

  enum Look: Equatable {
    case fade
    /// A fade in which the old takes the size of the new.
    case morph
    /// The distance is upward.
    case roll(CGFloat)
    /// The old one grows by that much. With none, it goes at once.
    case replace(growth: CGFloat)
  }

  @MainActor private struct Sprite {
    /// Its origin, and the size of the content that it is part of.
    var place: Animated<Vector4>
    /// Goes from -1 to 0 as it comes, and on to 1 as it goes.
    var absence: Animated<Double> = Animated(0)
    var look: Look = .fade

    init(_ piece: Piece, size: CGSize) { place = Animated(Vector4(CGRect(origin: piece.origin, size: size))) }
  }

  let isByGlyph: Bool
  /// One for each piece of the present content.
  private var sprites: [Sprite] = []
  private var leaving: [(piece: Piece, width: CGFloat, sprite: Sprite)] = []
  /// The point of the node that stays still as its size changes.
  private var pivot: UnitPoint = .center

  init(isByGlyph: Bool) { self.isByGlyph = isByGlyph }

  var isRunning: Bool {
    sprites.contains { $0.absence.isAnimating || $0.place.isAnimating }
      || leaving.contains { $0.sprite.absence.isAnimating }
  }

  /// Contains the content that is leaving.
  var extent: Bounds {
    leaving.reduce(.empty) { $0.union(Bounds($1.sprite.place.value.rect.size).outset(by: $1.width)) }
  }

  func change(
    from old: [Piece], size oldSize: CGSize, to new: [Piece], look: Look, animation: Animation, in node: LayoutNode
  ) {
    let before: [Sprite] = sprites.count == old.count ? sprites : old.map { Sprite($0, size: oldSize) }
    let kept: [Int: Int] = Self.match(old.map(\.glyph), new.map(\.glyph))
    leaving.removeAll { !$0.sprite.absence.isAnimating }
    for index in Set(old.indices).subtracting(kept.values).sorted() {
      var sprite: Sprite = before[index]
      sprite.look = look
      sprite.absence.set(1, in: node, animation: animation)
      if look == .morph {
        sprite.place.set(Vector4(CGRect(origin: .zero, size: node.frame.size)), in: node, animation: animation)
      }
      leaving.append((old[index], oldSize.width, sprite))
    }
    sprites = new.enumerated().map { index, piece in
      var sprite: Sprite =
        kept[index].map { before[$0] } ?? Sprite(piece, size: look == .morph ? oldSize : node.frame.size)
      sprite.place.set(Vector4(CGRect(origin: piece.origin, size: node.frame.size)), in: node, animation: animation)
      guard kept[index] == nil else { return sprite }
      (sprite.look, sprite.absence) = (look, Animated(-1))
      sprite.absence.set(0, in: node, animation: animation)
      return sprite
    }
    node.setNeedsDisplay()
  }

  /// The old index of each glyph that stays: the common start and end, and what is in the same place between them.
  private static func match(_ old: [Piece.Glyph?], _ new: [Piece.Glyph?]) -> [Int: Int] {
    let end: Int = zip(old.reversed(), new.reversed()).prefix { $0 != nil && $0 == $1 }.count
    let shared: Range<Int> = 0..<min(old.count, new.count) - end
    let isSame: (Int) -> Bool = { old[$0] != nil && old[$0] == new[$0] }
    let start: [Int] = old.count == new.count ? shared.filter(isSame) : Array(shared.prefix(while: isSame))
    return Dictionary(
      uniqueKeysWithValues: start.map { ($0, $0) } + (0..<end).map { (new.count - 1 - $0, old.count - 1 - $0) })
  }

  /// Returns false, having drawn nothing, if the content no longer has the pieces that it had.
  func draw(_ pieces: [Piece], of node: LayoutNode, in builder: DisplayListBuilder) -> Bool {
    guard pieces.count == sprites.count else { return false }
    let (now, end): (CGRect, CGRect) = (
      CGRect(origin: .zero, size: node.presentedFrame.size).applying(node.transform(isPresented: true)),
      CGRect(origin: .zero, size: node.frame.size).applying(node.transform(isPresented: false))
    )
    if abs(now.width - end.width) > 0.01 { pivot.x = ((end.minX - now.minX) / (now.width - end.width)).clamped(0, 1) }
    if abs(now.height - end.height) > 0.01 {
      pivot.y = ((end.minY - now.minY) / (now.height - end.height)).clamped(0, 1)
    }
    for (piece, width, sprite) in leaving + zip(pieces, sprites).map({ ($0, node.frame.width, $1) }) {
      let place: CGRect = sprite.place.value.rect
      let spare: CGSize = CGSize(
        width: node.presentedFrame.width - place.width, height: node.presentedFrame.height - place.height)
      builder.withOffset(place.origin.offset(by: pivot.point(in: spare))) {
        draw(
          piece.items, absence: sprite.absence.value, look: sprite.look, stretch: place.width / max(width, 1),
          in: builder)
      }
    }
    return true
  }

  private func draw(
    _ items: [DisplayItem], absence: Double, look: Look, stretch: CGFloat, in builder: DisplayListBuilder
  ) {
    let (box, distance): (CGRect, Double) = (items.bounds.rect, min(abs(absence), 1))
    func scaled(_ factor: CGFloat) -> CGAffineTransform {
      CGAffineTransform(scaleX: factor, y: factor).around(CGPoint(x: box.midX, y: box.midY))
    }
    var (transform, opacity, shown): (CGAffineTransform, Double, [DisplayItem]) = (.identity, 1 - distance, items)
    switch look {
    case .fade: break
    case .morph: transform = CGAffineTransform(scaleX: stretch, y: stretch)
    case .roll(let height):
      transform = scaled(1 - 0.45 * distance).concatenating(CGAffineTransform(translationX: 0, y: -absence * height))
      if distance > 0.03 { shown = items.grouped(.blur(radius: abs(height) * 0.16 * distance)) }
    case .replace(let growth):
      // The old one has nearly gone before the new one shows.
      let gone: Double = min(1, distance * (absence > 0 ? 2.2 : 1.6))
      (transform, opacity) = (
        scaled(1 + (absence > 0 ? growth : -0.6) * gone), absence > 0 && growth == 0 ? 0 : 1 - gone * gone
      )
    }
    guard !items.isEmpty else { return }
    builder.withOpacity(opacity) { builder.withTransform(transform) { builder.add(shown) } }
  }
}
