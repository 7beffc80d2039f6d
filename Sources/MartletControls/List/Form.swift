import MartletCore

/// Controls for entering data: a grouped list on iOS, and two columns on macOS.
public struct Form<Content: View>: View {
  private let content: Content
  private var outerStyles: StyleStack<FormStyleConfiguration>?
  @Environment(\.formStyles) private var styles: StyleStack<FormStyleConfiguration>

  /// Creates a form of controls and sections.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  /// Creates a form for a style, in the style that is set outside that one.
  public init(_ configuration: FormStyleConfiguration) where Content == _StylePart {
    (content, outerStyles) = (configuration.content, configuration.outer)
  }

  public var body: some View {
    let styles: StyleStack<FormStyleConfiguration> = outerStyles?.under(styles) ?? styles
    let configuration: FormStyleConfiguration = FormStyleConfiguration(
      content: _StylePart(content), outer: styles.outer)
    styles.body(for: configuration) ?? AnyView(StandardForm(configuration: configuration))
  }
}

/// What a form's body is made from.
public struct FormStyleConfiguration {
  /// Its controls and sections.
  public let content: _StylePart
  let outer: StyleStack<FormStyleConfiguration>
}

/// Sets how forms look.
@MainActor @preconcurrency public protocol FormStyle {
  /// The type of a form's body.
  associatedtype Body: View
  /// What a form's body is made from.
  typealias Configuration = FormStyleConfiguration
  /// Makes a form's body.
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// The standard look of a form.
public struct AutomaticFormStyle: FormStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { StandardForm(configuration: configuration) }
}

extension FormStyle where Self == AutomaticFormStyle {
  /// The standard look.
  public static var automatic: Self { Self() }
}

extension EnvironmentValues {
  @Entry var formStyles: StyleStack<FormStyleConfiguration> = StyleStack()
}

extension View {
  /// Sets how the forms in this view look.
  public func formStyle(_ style: some FormStyle) -> some View {
    transformEnvironment(\.formStyles) { $0.push(style) { $0.makeBody(configuration: $1) } }
  }
}

/// Each section as a rounded card, in a list.
public struct GroupedFormStyle: FormStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    List { configuration.content }.listStyle(.insetGrouped)
  }
}

extension FormStyle where Self == GroupedFormStyle {
  /// Each section as a rounded card, in a list.
  public static var grouped: Self { Self() }
}

/// Labels on one side and controls on the other.
public struct ColumnsFormStyle: FormStyle {
  /// Creates the style.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { ColumnsForm(content: configuration.content) }
}

extension FormStyle where Self == ColumnsFormStyle {
  /// Labels on one side and controls on the other.
  public static var columns: Self { Self() }
}

private struct StandardForm: View {
  let configuration: FormStyleConfiguration
  @Environment(\.platform) private var platform: Platform

  var body: some View {
    if platform == .macos {
      ColumnsForm(content: configuration.content)
    } else {
      GroupedFormStyle().makeBody(configuration: configuration)
    }
  }
}

private struct ColumnsForm: View {
  let content: _StylePart

  var body: some View {
    Group(sections: content.environment(\.controlContext, .columns)) { sections in
      ScrollIfNeeded {
        Columns {
          ForEach(sections) { section in
            if section.id != sections.first?.id { Color.clear.frame(width: 0, height: 2) }
            section.header.font(.headline)
            section.content
            section.footer.font(.footnote).foregroundStyle(.secondary)
          }
        }.padding(12)
      }
    }
  }

  /// Lines up the guides where each row's control begins.
  private struct Columns: Layout {
    private func frames(width: CGFloat?, _ rows: Subviews) -> [CGRect] {
      let labels: [CGFloat] = rows.map { $0.dimensions(in: .unspecified)[.formControls] }
      let (widest, gap): (CGFloat, CGFloat) = (labels.max() ?? 0, 8)
      return zip(rows, labels).reduce(into: []) { all, next in
        let size: CGSize = next.0.sizeThatFits(
          ProposedViewSize(width: width.map { max(0, $0 - widest + next.1) }, height: nil))
        all.append(CGRect(origin: CGPoint(x: widest - next.1, y: all.last.map { $0.maxY + gap } ?? 0), size: size))
      }
    }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
      let all: [CGRect] = frames(width: proposal.width, subviews)
      return CGSize(width: all.map(\.maxX).max() ?? 0, height: all.last?.maxY ?? 0)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
      for (row, frame) in zip(subviews, frames(width: proposal.width, subviews)) {
        row.place(
          at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY), proposal: ProposedViewSize(frame.size))
      }
    }
  }
}

extension HorizontalAlignment {
  private enum FormControls: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
  }

  static let formControls: HorizontalAlignment = HorizontalAlignment(FormControls.self)
}

extension View {
  /// Says that this is where the controls of a form's row begin.
  func beginsFormControls() -> some View { alignmentGuide(.formControls) { $0[.leading] } }
}

/// Puts a control's label before it, in a form of columns. The control says its own name to screen readers.
struct FormRow<Label: View, Control: View>: View {
  let label: Label
  @ViewBuilder let control: Control
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.hidesLabels) private var hidesLabels: Bool

  var body: some View {
    if context == .columns, !hidesLabels {
      HStack(alignment: .firstTextBaseline) {
        label.fixedSize().accessibilityHidden(true)
        control.beginsFormControls()
      }
    } else {
      control
    }
  }
}
