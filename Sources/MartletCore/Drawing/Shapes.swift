/// A built-in shape, whose corners shrink as it is inset.
nonisolated protocol BasicShape: InsettableShape {
  func path(in rect: CGRect, inset: CGFloat) -> Path
}

extension BasicShape {
  public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }
  public var layoutDirectionBehavior: LayoutDirectionBehavior {
    Self.self == UnevenRoundedRectangle.self ? .mirrors : .fixed
  }
}

struct Inset<Base: BasicShape>: InsettableShape {
  var base: Base
  var amount: CGFloat

  func path(in rect: CGRect) -> Path {
    let inner: CGRect = rect.inset(by: EdgeInsets(amount, on: .all))
    return inner.width > 0 && inner.height > 0 ? base.path(in: inner, inset: amount) : Path()
  }

  var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

  func inset(by more: CGFloat) -> Inset { Inset(base: base, amount: amount + more) }

  var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
    get { AnimatablePair(base.animatableData, amount) }
    set { (base.animatableData, amount) = (newValue.first, newValue.second) }
  }
}

/// A rectangle that fills its frame.
public struct Rectangle: InsettableShape, BasicShape {
  /// Creates a rectangle.
  public init() {}

  func path(in rect: CGRect, inset: CGFloat) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }
}

/// A rectangle with rounded corners.
public struct RoundedRectangle: InsettableShape, BasicShape {
  /// The width and height of each corner.
  public var cornerSize: CGSize
  /// How the corners meet the edges.
  public var style: RoundedCornerStyle

  /// Creates a rectangle with elliptical corners.
  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    (self.cornerSize, self.style) = (cornerSize, style)
  }

  /// Creates a rectangle with round corners.
  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  func path(in rect: CGRect, inset: CGFloat) -> Path {
    Path(
      roundedRect: rect, cornerSize: CGSize(width: cornerSize.width - inset, height: cornerSize.height - inset),
      style: style)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }

  public var animatableData: CGSize.AnimatableData {
    get { cornerSize.animatableData }
    set { cornerSize.animatableData = newValue }
  }
}

/// A radius for each corner of a rectangle.
public struct RectangleCornerRadii: Equatable, Animatable, Sendable {
  /// The radius of one corner.
  public var topLeading: CGFloat, bottomLeading: CGFloat, bottomTrailing: CGFloat, topTrailing: CGFloat

  /// Creates the radii.
  public init(
    topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
  ) {
    (self.topLeading, self.bottomLeading, self.bottomTrailing, self.topTrailing) = (
      topLeading, bottomLeading, bottomTrailing, topTrailing
    )
  }

  public var animatableData: CGRect.AnimatableData {
    get { AnimatablePair(AnimatablePair(topLeading, topTrailing), AnimatablePair(bottomTrailing, bottomLeading)) }
    set {
      (topLeading, topTrailing, bottomTrailing, bottomLeading) = (
        newValue.first.first, newValue.first.second, newValue.second.first, newValue.second.second
      )
    }
  }
}

extension Path {
  /// Creates a rectangle whose corners each have their own radius.
  public init(roundedRect rect: CGRect, cornerRadii r: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    let radii: CornerRadii = CornerRadii(
      topLeft: r.topLeading, topRight: r.topTrailing, bottomRight: r.bottomTrailing, bottomLeft: r.bottomLeading)
    let isSquare: Bool = max(r.topLeading, r.topTrailing, r.bottomTrailing, r.bottomLeading) <= 0
    self.init(storage: isSquare ? .rectangle(rect.standardized) : .rounded(rect.standardized, radii, style))
  }

  /// Adds a rectangle whose corners each have their own radius.
  public mutating func addRoundedRect(
    in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerRadii: cornerRadii, style: style), transform: transform)
  }
}

/// A rectangle whose corners each have their own radius.
public struct UnevenRoundedRectangle: InsettableShape, BasicShape {
  /// The radius of each corner.
  public var cornerRadii: RectangleCornerRadii
  /// How the corners meet the edges.
  public var style: RoundedCornerStyle

  /// Creates the rectangle.
  public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    (self.cornerRadii, self.style) = (cornerRadii, style)
  }

  /// Creates the rectangle.
  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
  ) {
    self.init(
      cornerRadii: .init(
        topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
        topTrailing: topTrailingRadius), style: style)
  }

  func path(in rect: CGRect, inset: CGFloat) -> Path {
    var radii: RectangleCornerRadii = cornerRadii
    radii.animatableData -= CGRect(x: inset, y: inset, width: inset, height: inset).animatableData
    return Path(roundedRect: rect, cornerRadii: radii, style: style)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }

  public var animatableData: RectangleCornerRadii.AnimatableData {
    get { cornerRadii.animatableData }
    set { cornerRadii.animatableData = newValue }
  }
}

/// A rectangle whose short sides are fully rounded.
public struct Capsule: InsettableShape, BasicShape {
  /// How the ends meet the edges.
  public var style: RoundedCornerStyle

  /// Creates a capsule.
  public init(style: RoundedCornerStyle = .continuous) { self.style = style }

  func path(in rect: CGRect, inset: CGFloat) -> Path {
    Path(roundedRect: rect, cornerRadius: min(rect.width, rect.height) / 2, style: style)
  }
  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }
}

/// An ellipse that fills its frame.
public struct Ellipse: InsettableShape, BasicShape {
  /// Creates an ellipse.
  public init() {}

  func path(in rect: CGRect, inset: CGFloat) -> Path { Path(ellipseIn: rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }
}

/// The largest circle that fits its frame.
public struct Circle: InsettableShape, BasicShape {
  /// Creates a circle.
  public init() {}

  func path(in rect: CGRect, inset: CGFloat) -> Path {
    let side: CGFloat = min(rect.width, rect.height)
    return Path(ellipseIn: CGRect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side))
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    let side: CGFloat = min(proposal.width ?? proposal.height ?? 10, proposal.height ?? proposal.width ?? 10)
    return CGSize(width: side, height: side)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }
}

extension Shape where Self == Rectangle {
  /// A rectangle.
  public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
  /// A rectangle with round corners.
  public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadius: cornerRadius, style: style)
  }

  /// A rectangle with elliptical corners.
  public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerSize: cornerSize, style: style)
  }
}

extension Shape where Self == UnevenRoundedRectangle {
  /// A rectangle whose corners each have their own radius.
  public static func rect(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadii: cornerRadii, style: style)
  }

  /// A rectangle whose corners each have their own radius.
  public static func rect(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0,
    style: RoundedCornerStyle = .continuous
  ) -> Self {
    Self(
      topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
      bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style)
  }
}

extension Shape where Self == Capsule {
  /// A capsule.
  public static var capsule: Capsule { Capsule() }
  /// A capsule.
  public static func capsule(style: RoundedCornerStyle) -> Capsule { Capsule(style: style) }
}

extension Shape where Self == Ellipse {
  /// An ellipse.
  public static var ellipse: Ellipse { Ellipse() }
}

extension Shape where Self == Circle {
  /// A circle.
  public static var circle: Circle { Circle() }
}
