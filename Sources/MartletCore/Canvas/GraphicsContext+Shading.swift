extension GraphicsContext {
  /// What a gradient does beyond its ends.
  public struct GradientOptions: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// It starts again, or turns back.
    public static let `repeat`: GradientOptions = GradientOptions(rawValue: 1),
      mirror: GradientOptions = GradientOptions(rawValue: 2)
  }

  /// What a path is filled with. Its points are in the coordinates of the context.
  public struct Shading: Sendable {
    let primary: AnyShapeStyle
    /// For the further levels of the hierarchy.
    var others: [AnyShapeStyle] = []

    func paint(for rect: @autoclosure () -> CGRect, in environment: EnvironmentValues) -> Paint {
      let paint: Paint = primary.paint(in: environment)
      return paint.isColor ? paint : paint.fitted(to: rect())
    }

    /// The foreground style.
    public static var foreground: Shading { style(.foreground) }

    /// A style, fitted to the path.
    public static func style<S: ShapeStyle>(_ style: S) -> Shading { Shading(primary: AnyShapeStyle(style)) }

    /// Shadings for the layers of a symbol.
    public static func palette(_ array: [Shading]) -> Shading {
      array.isEmpty ? foreground : Shading(primary: array[0].primary, others: array.dropFirst().map(\.primary))
    }

    /// A colour.
    public static func color(_ color: Color) -> Shading { style(color) }

    /// A colour from red, green and blue.
    public static func color(
      _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
    ) -> Shading {
      style(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
    }

    /// A grey.
    public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) -> Shading {
      style(Color(colorSpace, white: white, opacity: opacity))
    }

    /// A gradient along a line.
    public static func linearGradient(
      _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint, options: GradientOptions = []
    ) -> Shading {
      style(PlacedGradient(gradient: gradient, form: .linear, start: startPoint, end: endPoint, options: options))
    }

    /// A gradient between two circles.
    public static func radialGradient(
      _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat, options: GradientOptions = []
    ) -> Shading {
      style(PlacedGradient(gradient: gradient, form: .radial(startRadius, endRadius), start: center, options: options))
    }

    /// A gradient that makes one turn around a point.
    public static func conicGradient(
      _ gradient: Gradient, center: CGPoint, angle: Angle = .zero, options: GradientOptions = []
    ) -> Shading {
      style(
        PlacedGradient(
          gradient: gradient, form: .angular(angle.radians, angle.radians + 2 * .pi), start: center, options: options))
    }

    /// A mesh gradient.
    public static func meshGradient(_ mesh: MeshGradient) -> Shading {
      style(mesh.in(CGRect(x: 0, y: 0, width: 1, height: 1)))
    }

    /// An image, or a part of it, repeated.
    public static func tiledImage(
      _ image: Image, origin: CGPoint = .zero, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1),
      scale: CGFloat = 1
    ) -> Shading {
      style(ImagePaint(image: image, sourceRect: sourceRect, scale: scale).in(CGRect(origin: origin, size: .zero)))
    }
  }

  /// A shading that is quicker to use many times.
  public func resolve(_ shading: Shading) -> Shading {
    .palette(([shading.primary] + shading.others).map { .style(ResolvedStyle(paint: $0.paint(in: environment))) })
  }

  /// How what is drawn is combined with what is there.
  public struct BlendMode: Hashable, Sendable {
    /// Nil draws over it.
    let blend: Blend?
    private var erases: Bool = false

    private static func mode(_ mode: MartletGraphics.BlendMode) -> Self { Self(blend: .mode(mode)) }

    /// Draws over what is there, replaces it, or erases it.
    public static let normal: Self = Self(blend: nil), copy: Self = Self(blend: nil, erases: true),
      clear: Self = Self(blend: .mode(.destinationOut), erases: true)
    /// Darkens.
    public static let multiply: Self = mode(.multiply), darken: Self = mode(.darken),
      colorBurn: Self = mode(.colorBurn), plusDarker: Self = mode(.plusDarker)
    /// Lightens.
    public static let screen: Self = mode(.screen), lighten: Self = mode(.lighten),
      colorDodge: Self = mode(.colorDodge), plusLighter: Self = mode(.plusLighter)
    /// Adds contrast, or inverts.
    public static let overlay: Self = mode(.overlay), softLight: Self = mode(.softLight),
      hardLight: Self = mode(.hardLight), difference: Self = mode(.difference), exclusion: Self = mode(.exclusion)
    /// Takes one aspect of the new colour.
    public static let hue: Self = mode(.hue), saturation: Self = mode(.saturation), color: Self = mode(.color),
      luminosity: Self = mode(.luminosity)
    /// A Porter-Duff operator.
    public static let sourceIn: Self = Self(blend: .sourceIn), sourceOut: Self = Self(blend: .sourceOut),
      sourceAtop: Self = mode(.sourceAtop), destinationOver: Self = mode(.destinationOver),
      destinationIn: Self = Self(blend: .destinationIn), destinationOut: Self = mode(.destinationOut),
      destinationAtop: Self = Self(blend: .destinationAtop), xor: Self = Self(blend: .xor)
  }
}

private struct ResolvedStyle: ShapeStyle {
  let paint: Paint

  func _paint(in context: _StyleContext) -> _Paint { _Paint(paint) }
}

private struct PlacedGradient: ShapeStyle {
  let gradient: Gradient
  let form: GradientPaint.Form
  let start: CGPoint
  var end: CGPoint = .zero
  let options: GraphicsContext.GradientOptions

  func _paint(in context: _StyleContext) -> _Paint {
    var paint: GradientPaint = gradient.paint(form, start: start, end: end, in: context.environment)
    paint.extent = options.contains(.mirror) ? .mirrored : options.contains(.repeat) ? .repeated : .pad
    return _Paint(.fixed(.gradient(paint)))
  }
}
