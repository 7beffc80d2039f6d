/// How the layers of a symbol are coloured.
public struct SymbolRenderingMode: Hashable, Sendable {
  private let number: Int8

  /// All in the foreground style.
  public static let monochrome: Self = Self(number: 0)
  /// In the foreground style, at lessening strengths.
  public static let hierarchical: Self = Self(number: 1)
  /// In the primary, secondary and tertiary foreground styles.
  public static let palette: Self = Self(number: 2)
  /// In colours of its own, where it has any.
  public static let multicolor: Self = Self(number: 3)
}

/// Words that are added to the names of symbols.
public struct SymbolVariants: Hashable, Sendable {
  private var shape: String?
  private var isFilled: Bool = false
  private var isSlashed: Bool = false

  /// The symbol as it is named.
  public static let none: Self = Self()
  /// The symbol inside a shape.
  public static let circle: Self = Self(shape: "circle"), square: Self = Self(shape: "square"),
    rectangle: Self = Self(shape: "rectangle")
  /// The symbol filled, or struck out.
  public static let fill: Self = Self(isFilled: true), slash: Self = Self(isSlashed: true)

  /// The variants, inside a circle.
  public var circle: Self { Self.circle.over(self) }
  /// The variants, inside a square.
  public var square: Self { Self.square.over(self) }
  /// The variants, inside a rectangle.
  public var rectangle: Self { Self.rectangle.over(self) }
  /// The variants, filled.
  public var fill: Self { Self.fill.over(self) }
  /// The variants, struck out.
  public var slash: Self { Self.slash.over(self) }

  /// Whether these include some others.
  public func contains(_ other: SymbolVariants) -> Bool { other.over(self) == self }

  fileprivate func over(_ outer: Self) -> Self {
    Self(shape: shape ?? outer.shape, isFilled: isFilled || outer.isFilled, isSlashed: isSlashed || outer.isSlashed)
  }

  func applied(to name: String) -> String {
    guard self != .none, case let words = name.split(separator: ".") else { return name }
    let hasShape: Bool = words.dropFirst().contains { ["circle", "square", "rectangle", "badge"].contains($0) }
    return [
      name, isSlashed && !words.contains("slash") ? "slash" : nil, hasShape ? nil : shape, isFilled ? "fill" : nil,
    ].compactMap { $0 }.joined(separator: ".")
  }
}

extension EnvironmentValues {
  /// The size of symbols, relative to the font.
  @Entry public var imageScale: Image.Scale = .medium
  /// For a bar whose symbols are much larger than its text.
  @Entry package var symbolMagnification: CGFloat = 1
  /// The variants that symbols are shown in.
  @Entry public var symbolVariants: SymbolVariants = .none
  /// How the layers of symbols are coloured. If it is nil, several foreground styles make it a palette.
  @Entry public var symbolRenderingMode: SymbolRenderingMode? = nil
}

extension View {
  /// Sets the size of symbols, relative to the font.
  public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }

  /// Adds to the variants that symbols are shown in.
  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    transformEnvironment(\.symbolVariants) { $0 = variant.over($0) }
  }

  /// Sets how the layers of symbols are coloured.
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
    environment(\.symbolRenderingMode, mode)
  }
}
