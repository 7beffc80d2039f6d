import Foundation

/// A distance on each axis.
public struct CGVector: Hashable, Sendable, Codable {
  /// The distance on one axis.
  public var dx: CGFloat, dy: CGFloat

  /// Creates a vector.
  public init(dx: CGFloat = 0, dy: CGFloat = 0) { (self.dx, self.dy) = (dx, dy) }

  /// No distance.
  public static var zero: CGVector { CGVector() }
}
