extension AttributeScopes {
  /// The attributes that `Text` draws.
  public struct SwiftUIAttributes: AttributeScope {
    /// The font.
    public let font: FontAttribute
    /// The colour of the text.
    public let foregroundColor: ForegroundColorAttribute
    /// The colour behind the text.
    public let backgroundColor: BackgroundColorAttribute
    /// A line through the text.
    public let strikethroughStyle: StrikethroughStyleAttribute
    /// A line under the text.
    public let underlineStyle: UnderlineStyleAttribute
    /// Space after each character.
    public let kern: KerningAttribute
    /// Space after each character, which also takes ligatures apart.
    public let tracking: TrackingAttribute
    /// How far the text is raised.
    public let baselineOffset: BaselineOffsetAttribute
    /// The attributes for assistive technology.
    public let accessibility: AccessibilityAttributes
    /// Foundation's attributes.
    public let foundation: FoundationAttributes

    /// The key of `font`.
    public enum FontAttribute: AttributedStringKey {
      public typealias Value = Font
      public static let name: String = "SwiftUI.Font"
    }

    /// The key of `foregroundColor`.
    public enum ForegroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static let name: String = "SwiftUI.ForegroundColor"
    }

    /// The key of `backgroundColor`.
    public enum BackgroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static let name: String = "SwiftUI.BackgroundColor"
    }

    /// The key of `strikethroughStyle`.
    public enum StrikethroughStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static let name: String = "SwiftUI.StrikethroughStyle"
    }

    /// The key of `underlineStyle`.
    public enum UnderlineStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static let name: String = "SwiftUI.UnderlineStyle"
    }

    /// The key of `kern`.
    public enum KerningAttribute: CodableAttributedStringKey {
      public typealias Value = CGFloat
      public static let name: String = "SwiftUI.Kern"
    }

    /// The key of `tracking`.
    public enum TrackingAttribute: CodableAttributedStringKey {
      public typealias Value = CGFloat
      public static let name: String = "SwiftUI.Tracking"
    }

    /// The key of `baselineOffset`.
    public enum BaselineOffsetAttribute: CodableAttributedStringKey {
      public typealias Value = CGFloat
      public static let name: String = "SwiftUI.BaselineOffset"
    }
  }

  /// The attributes that `Text` draws.
  public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }
}

extension AttributeDynamicLookup {
  public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, T>) -> T {
    self[T.self]
  }
}

extension Text.Style {
  init(_ attributes: AttributeContainer) {
    let intent: InlinePresentationIntent = attributes.inlinePresentationIntent ?? []
    func trait(_ wanted: InlinePresentationIntent) -> Bool? { intent.contains(wanted) ? true : nil }
    self.init(
      font: attributes.font,
      traits: Font.Traits(isBold: trait(.stronglyEmphasized), isItalic: trait(.emphasized), isMonospaced: trait(.code)),
      kerning: attributes.kern, tracking: attributes.tracking, baselineOffset: attributes.baselineOffset,
      link: attributes.link, isRightToLeft: attributes.writingDirection.map { $0 == .rightToLeft },
      spoken: Text.Spoken(attributes))
    // A link takes the tint, whatever the foreground style.
    let color: AnyShapeStyle? =
      attributes.foregroundColor.map(AnyShapeStyle.init) ?? link.map { _ in AnyShapeStyle(.tint) }
    foreground = color.map { Fill(style: $0) }
    background = attributes.backgroundColor.map { Fill(style: AnyShapeStyle($0)) }
    if let line = attributes.underlineStyle { underline = line }
    if let line = attributes.strikethroughStyle ?? (intent.contains(.strikethrough) ? .single : nil) {
      strikethrough = line
    }
  }
}
