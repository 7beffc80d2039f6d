/// The size of text that the user prefers.
public enum DynamicTypeSize: Int, CaseIterable, Comparable, Hashable, Sendable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  /// Whether it is one of the five largest sizes.
  public var isAccessibilitySize: Bool { self >= .accessibility1 }

  public static func < (a: DynamicTypeSize, b: DynamicTypeSize) -> Bool { a.rawValue < b.rawValue }
}

extension EnvironmentValues {
  /// The size of text that the user prefers.
  @Entry public var dynamicTypeSize: DynamicTypeSize = .large
}

extension View {
  /// Sets the size of text styles.
  public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

  /// Keeps the size of text styles within a range.
  public func dynamicTypeSize<T: RangeExpression<DynamicTypeSize>>(_ range: T) -> some View {
    transformEnvironment(\.dynamicTypeSize) { size in
      size =
        DynamicTypeSize.allCases.filter(range.contains).min {
          abs($0.rawValue - size.rawValue) < abs($1.rawValue - size.rawValue)
        } ?? size
    }
  }
}

extension Font.TextStyle {
  /// Size and leading from Apple's Human Interface Guidelines: the twelve Dynamic Type sizes, then macOS.
  private var table: [(size: Double, pitch: Double)] {
    switch self {
    case .largeTitle:
      [
        (31, 38), (32, 39), (33, 40), (34, 41), (36, 43), (38, 46), (40, 48), (44, 52), (48, 57), (52, 61), (56, 66),
        (60, 70), (26, 32),
      ]
    case .title:
      [
        (25, 31), (26, 32), (27, 33), (28, 34), (30, 37), (32, 39), (34, 41), (38, 46), (43, 51), (48, 57), (53, 62),
        (58, 68), (22, 26),
      ]
    case .title2:
      [
        (19, 24), (20, 25), (21, 26), (22, 28), (24, 30), (26, 32), (28, 34), (34, 41), (39, 47), (44, 52), (50, 59),
        (56, 66), (17, 22),
      ]
    case .title3:
      [
        (17, 22), (18, 23), (19, 24), (20, 25), (22, 28), (24, 30), (26, 32), (31, 38), (37, 44), (43, 51), (49, 58),
        (55, 65), (15, 20),
      ]
    case .headline, .body:
      [
        (14, 19), (15, 20), (16, 21), (17, 22), (19, 24), (21, 26), (23, 29), (28, 34), (33, 40), (40, 48), (47, 56),
        (53, 62), (13, 16),
      ]
    case .callout:
      [
        (13, 18), (14, 19), (15, 20), (16, 21), (18, 23), (20, 25), (22, 28), (26, 32), (32, 39), (38, 46), (44, 52),
        (51, 60), (12, 15),
      ]
    case .subheadline:
      [
        (12, 16), (13, 18), (14, 19), (15, 20), (17, 22), (19, 24), (21, 28), (25, 31), (30, 37), (36, 43), (42, 50),
        (49, 58), (11, 14),
      ]
    case .footnote:
      [
        (12, 16), (12, 16), (12, 16), (13, 18), (15, 20), (17, 22), (19, 24), (23, 29), (27, 33), (33, 40), (38, 46),
        (44, 52), (10, 13),
      ]
    case .caption:
      [
        (11, 13), (11, 13), (11, 13), (12, 16), (14, 19), (16, 21), (18, 23), (22, 28), (26, 32), (32, 39), (37, 44),
        (43, 51), (10, 13),
      ]
    case .caption2:
      [
        (11, 13), (11, 13), (11, 13), (11, 13), (13, 18), (15, 20), (17, 22), (20, 25), (24, 30), (29, 35), (34, 41),
        (40, 48), (10, 13),
      ]
    }
  }

  func metrics(at size: DynamicTypeSize, platform: Platform) -> (size: Double, pitch: Double?) {
    let entry: (size: Double, pitch: Double) = table[platform == .macos ? 12 : size.rawValue]
    return (entry.size, entry.pitch)
  }

  /// How much larger the style is than at the standard size.
  func growth(at size: DynamicTypeSize, platform: Platform) -> Double {
    metrics(at: size, platform: platform).size / metrics(at: .large, platform: platform).size
  }

  func weights(on platform: Platform) -> (regular: Int?, bold: Int) {
    switch (self, platform) {
    case (.largeTitle, _), (.title, _), (.title2, _): (400, 700)
    case (.headline, .ios): (600, 600)
    case (.headline, .macos): (700, 800)
    case (.caption, .macos): (400, 500)
    case (.caption2, .macos): (500, 600)
    default: (400, 600)
    }
  }
}

extension Font.TextStyle {
  package var standardSize: CGFloat { table[DynamicTypeSize.large.rawValue].size }
}
