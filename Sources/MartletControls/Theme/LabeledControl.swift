import MartletCore

/// A control after its label: at the far end of the row on iOS and in lists, and else next to it.
struct LabeledControl<Label: View, Control: View>: View {
  let label: Label
  @ViewBuilder let control: Control
  @Environment(\.hidesLabels) private var hidesLabels: Bool
  @Environment(\.platform) private var platform: Platform
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize

  var body: some View {
    let layout: AnyLayout =
      typeSize.isAccessibilitySize
      ? AnyLayout(VStackLayout(alignment: .leading, spacing: 14)) : AnyLayout(HStackLayout())
    layout {
      if !hidesLabels {
        VStack(alignment: .leading) { label }.frame(
          maxWidth: platform == .ios || context == .list ? .infinity : nil, alignment: .leading)
      }
      control.background { if hidesLabels { label.fixedSize().spokenOnly() } }.layoutPriority(1).beginsFormControls()
    }
  }
}
