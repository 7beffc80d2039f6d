import Foundation

/// The outline of a two-dimensional shape.
public struct Path: Equatable, Sendable {
  /// One drawing command.
  public enum Element: Hashable, Sendable {
    case move(to: CGPoint)
    case line(to: CGPoint)
    case quadCurve(to: CGPoint, control: CGPoint)
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    case closeSubpath
  }

  /// How far along its edges a round corner reaches at most, in radii.
  package static let cornerReach: CGFloat = 1.53

  /// The common shapes stay symbolic, so that they cost no allocation and compare quickly.
  package enum Storage: Hashable, Sendable {
    case rectangle(CGRect)
    case rounded(CGRect, CornerRadii, RoundedCornerStyle)
    case ellipse(CGRect)
    case elements([Element])
  }

  package var storage: Storage

  package init(storage: Storage) { self.storage = storage }

  /// Creates an empty path.
  public init() { storage = .elements([]) }

  /// Creates a rectangle.
  public init(_ rect: CGRect) { storage = .rectangle(rect.standardized) }

  /// Creates a rectangle with rounded corners.
  public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(roundedRect: rect, cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  /// Creates a rectangle with elliptical corners.
  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    guard cornerSize.width > 0, cornerSize.height > 0 else {
      self.init(rect)
      return
    }
    let radius: CGFloat = cornerSize.width
    let radii: CornerRadii = CornerRadii(topLeft: radius, topRight: radius, bottomRight: radius, bottomLeft: radius)
    self.init(storage: .rounded(rect.standardized, radii, style))
    guard cornerSize.height != radius else { return }
    let stretch: CGAffineTransform = CGAffineTransform(scaleX: 1, y: cornerSize.height / radius)
    self = Path(storage: .rounded(rect.applying(stretch.inverted()), radii, style)).applying(stretch)
  }

  /// Creates the ellipse that fills a rectangle.
  public init(ellipseIn rect: CGRect) { storage = .ellipse(rect.standardized) }

  /// Creates a path by running drawing commands on an empty one.
  public init(_ callback: (inout Path) -> Void) {
    self.init()
    callback(&self)
  }

  package var elements: [Element] {
    switch storage {
    case .rectangle(let rect): Self.outline(of: rect)
    case .rounded(let rect, let radii, let style): Self.outline(of: rect, radii: radii, style: style)
    case .ellipse(let rect): Self.outline(ofEllipseIn: rect)
    case .elements(let elements): elements
    }
  }

  /// How many elements it takes memory for.
  package var storedCount: Int { if case .elements(let elements) = storage { elements.count } else { 0 } }

  /// Whether the path has no elements.
  public var isEmpty: Bool { storage == .elements([]) }

  /// Calls `body` with each element, in order.
  public func forEach(_ body: (Element) -> Void) { for element in elements { body(element) } }

  /// The path with a transform applied to every point.
  public func applying(_ t: CGAffineTransform) -> Path {
    if t.isIdentity { return self }
    return Path(
      storage: .elements(
        elements.map { element in
          switch element {
          case .move(let end): .move(to: end.applying(t))
          case .line(let end): .line(to: end.applying(t))
          case .quadCurve(let end, let control): .quadCurve(to: end.applying(t), control: control.applying(t))
          case .curve(let end, let first, let second):
            .curve(to: end.applying(t), control1: first.applying(t), control2: second.applying(t))
          case .closeSubpath: .closeSubpath
          }
        }))
  }

  /// The path, moved.
  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
    switch storage {
    case .rectangle(let rect): Path(storage: .rectangle(rect.offsetBy(dx: dx, dy: dy)))
    case .rounded(let rect, let radii, let style): Path(storage: .rounded(rect.offsetBy(dx: dx, dy: dy), radii, style))
    case .ellipse(let rect): Path(storage: .ellipse(rect.offsetBy(dx: dx, dy: dy)))
    case .elements: applying(CGAffineTransform(translationX: dx, y: dy))
    }
  }
}

extension Path: Hashable {}

/// How a rounded corner meets its edges.
public enum RoundedCornerStyle: Hashable, Sendable {
  /// A quarter circle.
  case circular
  /// A curve that eases into the edge.
  case continuous
}

package struct CornerRadii: Hashable, Sendable {
  package var topLeft: CGFloat, topRight: CGFloat, bottomRight: CGFloat, bottomLeft: CGFloat

  package init(topLeft: CGFloat, topRight: CGFloat, bottomRight: CGFloat, bottomLeft: CGFloat) {
    (self.topLeft, self.topRight, self.bottomRight, self.bottomLeft) = (topLeft, topRight, bottomRight, bottomLeft)
  }
}
