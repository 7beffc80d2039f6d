import MartletCore

/// A row that becomes a column at the text sizes for accessibility.
struct AdaptiveRow<Content: View>: View {
  var alignment: VerticalAlignment = .center
  var spacing: CGFloat?
  @ViewBuilder let content: Content
  @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize

  var body: some View {
    let layout: AnyLayout =
      typeSize.isAccessibilitySize
      ? AnyLayout(VStackLayout(alignment: .leading, spacing: 10))
      : AnyLayout(HStackLayout(alignment: alignment, spacing: spacing))
    layout { content }
  }
}

/// Spreads an `AdaptiveRow` while it is a row.
struct RowSpacer: View {
  @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize

  var body: some View { if !typeSize.isAccessibilitySize { Spacer() } }
}

/// A control after its label: at the far end of the row on iOS and in lists, and else next to it.
struct LabeledControl<Label: View, Control: View>: View {
  let label: Label
  @ViewBuilder let control: Control
  @Environment(\.hidesLabels) private var hidesLabels: Bool
  @Environment(\.platform) private var platform: Platform
  @Environment(\.controlContext) private var context: ControlContext

  var body: some View {
    AdaptiveRow {
      if !hidesLabels {
        VStack(alignment: .leading) { label }.frame(
          maxWidth: platform == .ios || context == .list ? .infinity : nil, alignment: .leading)
      }
      control.background { if hidesLabels { label.fixedSize().spokenOnly() } }.layoutPriority(1).beginsFormControls()
    }
  }
}
