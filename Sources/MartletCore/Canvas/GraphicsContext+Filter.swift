extension GraphicsContext {
  /// Where a shadow goes.
  public struct ShadowOptions: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Over what casts it, instead of it, or inside it.
    public static let shadowAbove: Self = Self(rawValue: 1), shadowOnly: Self = Self(rawValue: 2),
      invertsAlpha: Self = Self(rawValue: 4)
  }

  /// How a blur treats edges.
  public struct BlurOptions: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// They do not fade.
    public static let opaque: Self = Self(rawValue: 1)
  }

  /// Something that is done to each thing drawn.
  public struct Filter: Sendable {
    /// Outermost first.
    fileprivate let effects: @Sendable (EnvironmentValues) -> [DisplayItem.Effect?]

    private static func view(_ effect: Effect) -> Filter {
      Filter { [effect.filter(color: effect.color?.rgba(in: $0) ?? RGBA(hex: 0))] }
    }

    /// A blur.
    public static func blur(radius: CGFloat, options: BlurOptions = []) -> Filter {
      Filter {
        (options.contains(.opaque) ? [.filter(.matrix(.opaque))] : []) + view(Effect(.blur, radius)).effects($0)
      }
    }

    /// A shadow.
    public static func shadow(
      color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0,
      options: ShadowOptions = []
    ) -> Filter {
      let placement: Shadow.Placement =
        options.contains(.invertsAlpha)
        ? .inner : options.contains(.shadowOnly) ? .alone : options.contains(.shadowAbove) ? .above : .below
      return Filter {
        [Shadow(color.rgba(in: $0), radius: radius, x: x, y: y, placement: placement).map { .shadow($0) }]
      }
    }

    /// A transform, which may have perspective.
    public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
      Filter { _ in [DisplayItem.Effect(matrix)] }
    }

    /// Any change of colours.
    public static func colorMatrix(_ matrix: ColorMatrix) -> Filter { Filter { _ in [.filter(.matrix(matrix))] } }

    /// Fills with a colour wherever the opacity is within a range, and leaves the rest clear.
    public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
      Filter {
        [
          .filter(
            min <= max
              ? .threshold(Float(min)...Float(max), color.rgba(in: $0)) : .threshold(0...1, RGBA(hex: 0, alpha: 0)))
        ]
      }
    }

    /// Multiplies colours by one.
    public static func colorMultiply(_ color: Color) -> Filter { view(Effect(.multiply(color))) }
    /// Turns hues around the colour wheel.
    public static func hueRotation(_ angle: Angle) -> Filter { view(Effect(.hueRotation, angle.radians)) }
    /// Multiplies the saturation.
    public static func saturation(_ amount: Double) -> Filter { view(Effect(.saturation, amount)) }
    /// Takes away a share of the saturation.
    public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }
    /// Adds to each channel.
    public static func brightness(_ amount: Double) -> Filter { view(Effect(.brightness, amount)) }
    /// Multiplies the contrast.
    public static func contrast(_ amount: Double) -> Filter { view(Effect(.contrast, amount)) }
    /// Inverts colours, in part or wholly.
    public static func colorInvert(_ amount: Double = 1) -> Filter { view(Effect(.invert, amount)) }
    /// Makes things black, and as opaque as they were light.
    public static var luminanceToAlpha: Filter { view(Effect(.luminanceToAlpha)) }
  }

  /// Has a filter apply to what is drawn from now on, before the filters added so far.
  public mutating func addFilter(_ filter: Filter) {
    effects += filter.effects(environment).compactMap { $0.map { ($0, transform) } }
  }
}
