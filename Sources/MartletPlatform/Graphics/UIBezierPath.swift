import MartletCore

/// Some corners of a rectangle.
public struct UIRectCorner: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// One corner.
  public static let topLeft: Self = Self(rawValue: 1), topRight: Self = Self(rawValue: 2),
    bottomLeft: Self = Self(rawValue: 4),
    bottomRight: Self = Self(rawValue: 8)
  /// All four.
  public static let allCorners: Self = Self(rawValue: .max)
}

/// A path, as AppKit names it.
public typealias NSBezierPath = UIBezierPath

/// A path, as UIKit names it.
public final class UIBezierPath {
  private var path: Path

  private init(_ path: Path) { self.path = path }

  /// Creates an empty path.
  public convenience init() { self.init(Path()) }
  /// Creates a path from one of Core Graphics.
  public convenience init(cgPath: CGPath) { self.init(Path(cgPath)) }
  /// Creates a rectangle.
  public convenience init(rect: CGRect) { self.init(Path(rect)) }
  /// Creates an ellipse.
  public convenience init(ovalIn rect: CGRect) { self.init(Path(ellipseIn: rect)) }
  /// Creates a rounded rectangle.
  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    self.init(Path(roundedRect: rect, cornerRadius: cornerRadius))
  }

  /// Creates a rectangle with elliptical corners.
  public convenience init(roundedRect rect: CGRect, xRadius: CGFloat, yRadius: CGFloat) {
    self.init(Path(roundedRect: rect, cornerSize: CGSize(width: xRadius, height: yRadius), style: .circular))
  }

  /// Creates a rectangle with some of its corners rounded.
  public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
    func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
    self.init(
      UnevenRoundedRectangle(
        topLeadingRadius: radius(.topLeft), bottomLeadingRadius: radius(.bottomLeft),
        bottomTrailingRadius: radius(.bottomRight),
        topTrailingRadius: radius(.topRight)
      ).path(in: rect))
  }

  /// Creates an arc.
  public convenience init(
    arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    self.init()
    addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
  }

  /// The path, as Core Graphics names it.
  public var cgPath: CGPath {
    get { path.cgPath }
    set { path = Path(newValue) }
  }

  /// The smallest rectangle around it.
  public var bounds: CGRect { path.boundingRect }
  /// Where it ends.
  public var currentPoint: CGPoint { path.currentPoint ?? .zero }
  /// Whether it has no elements.
  public var isEmpty: Bool { path.isEmpty }

  /// Starts a new part.
  public func move(to point: CGPoint) { path.move(to: point) }
  /// Adds a line.
  public func addLine(to point: CGPoint) { path.addLine(to: point) }
  /// Adds a line, as AppKit says it.
  public func line(to point: CGPoint) { path.addLine(to: point) }
  /// Adds a quadratic curve.
  public func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) { path.addQuadCurve(to: end, control: controlPoint) }
  /// Adds a cubic curve.
  public func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    path.addCurve(to: end, control1: controlPoint1, control2: controlPoint2)
  }
  /// Adds a cubic curve, as AppKit says it.
  public func curve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    addCurve(to: end, controlPoint1: controlPoint1, controlPoint2: controlPoint2)
  }
  /// Adds an arc. Unlike `Path`, it takes clockwise to be as it looks on the screen.
  public func addArc(
    withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    path.addArc(
      center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
      clockwise: !clockwise)
  }
  /// Closes the current part.
  public func close() { path.closeSubpath() }
  /// Adds another path.
  public func append(_ other: UIBezierPath) { path.addPath(other.path) }
  /// Transforms the path.
  public func apply(_ transform: CGAffineTransform) { path = path.applying(transform) }
  /// Whether a point is inside it.
  public func contains(_ point: CGPoint) -> Bool { path.contains(point) }
}
