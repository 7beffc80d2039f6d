import MartletSupport

/// Colours at the points of a grid that may be bent, and blended between them.
public struct MeshGradient: ShapeStyle, Equatable {
  /// A point of the grid, with the control points of the curves that leave it. All are fractions of the view's size.
  public struct BezierPoint: Equatable, Sendable {
    /// The point.
    public var position: SIMD2<Float>
    /// The control point toward one neighbour.
    public var leadingControlPoint: SIMD2<Float>, topControlPoint: SIMD2<Float>, trailingControlPoint: SIMD2<Float>,
      bottomControlPoint: SIMD2<Float>

    /// Creates a point.
    public init(
      position: SIMD2<Float>, leadingControlPoint: SIMD2<Float>, topControlPoint: SIMD2<Float>,
      trailingControlPoint: SIMD2<Float>, bottomControlPoint: SIMD2<Float>
    ) {
      (self.position, self.leadingControlPoint, self.topControlPoint) = (position, leadingControlPoint, topControlPoint)
      (self.trailingControlPoint, self.bottomControlPoint) = (trailingControlPoint, bottomControlPoint)
    }
  }

  /// The points of a grid, row after row.
  public enum Locations: Equatable, Sendable {
    case points([SIMD2<Float>])
    case bezierPoints([BezierPoint])
  }

  /// The colours of a grid, row after row.
  public enum Colors: Equatable, Sendable {
    case colors([Color])
    case resolvedColors([Color.Resolved])
  }

  /// The number of points across and down.
  public var width: Int, height: Int
  /// The points.
  public var locations: Locations
  /// Their colours.
  public var colors: Colors
  /// What shows where the grid does not reach.
  public var background: Color
  /// Whether colours are blended along curves, rather than straight.
  public var smoothsColors: Bool
  /// How colours are blended.
  public var colorSpace: Gradient.ColorSpace

  /// Creates a mesh.
  public init(
    width: Int, height: Int, locations: Locations, colors: Colors, background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    (self.width, self.height, self.locations, self.colors) = (width, height, locations, colors)
    (self.background, self.smoothsColors, self.colorSpace) = (background, smoothsColors, colorSpace)
  }

  /// Creates a mesh.
  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: .points(points), colors: .colors(colors), background: background,
      smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  /// Creates a mesh.
  public init(
    width: Int, height: Int, points: [SIMD2<Float>], resolvedColors: [Color.Resolved], background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: .points(points), colors: .resolvedColors(resolvedColors),
      background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  /// Creates a mesh.
  public init(
    width: Int, height: Int, bezierPoints: [BezierPoint], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: .bezierPoints(bezierPoints), colors: .colors(colors),
      background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  /// Creates a mesh.
  public init(
    width: Int, height: Int, bezierPoints: [BezierPoint], resolvedColors: [Color.Resolved], background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: .bezierPoints(bezierPoints), colors: .resolvedColors(resolvedColors),
      background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  public func _paint(in context: _StyleContext) -> _Paint {
    func place(_ points: [SIMD2<Float>]) -> [CGPoint] { points.map { CGPoint(SIMD2<Double>($0)) } }
    let (points, handles): ([CGPoint], [CGPoint]) =
      switch locations {
      case .points(let points): (place(points), [])
      case .bezierPoints(let points):
        (
          place(points.map(\.position)),
          place(
            points.flatMap {
              [$0.leadingControlPoint, $0.topControlPoint, $0.trailingControlPoint, $0.bottomControlPoint]
            })
        )
      }
    let resolved: [RGBA] =
      switch colors {
      case .colors(let colors): colors.map { $0.rgba(in: context.environment) }
      case .resolvedColors(let colors): colors.map(\.rgba)
      }
    guard width > 1, height > 1, points.count == width.multipliedReportingOverflow(by: height).partialValue,
      resolved.count == points.count
    else {
      Diagnostics.report(
        "a MeshGradient of \(width) by \(height) has \(points.count) points and \(resolved.count) colours")
      return background._paint(in: context)
    }
    return _Paint(
      .mesh(
        MeshPaint(
          columns: width, points: points, handles: handles, colors: resolved,
          background: background.rgba(in: context.environment),
          smoothsColors: smoothsColors, isPerceptual: colorSpace.isPerceptual)))
  }
}

extension MeshGradient: View {
  public typealias Body = _ShapeView<Rectangle, MeshGradient>
}
