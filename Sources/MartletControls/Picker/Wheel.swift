import MartletCore
import MartletSupport

/// A drum of rows, of which the one in the middle is chosen. A drag, the wheel, the arrows or a click turns it.
struct Wheel<Row: View>: View {
  let count: Int
  let index: Int
  let choose: (Int) -> Void
  @ViewBuilder let row: (Int) -> Row
  @GestureState(resetTransaction: Transaction(animation: Theme.feedback)) private var travel: CGFloat = 0
  @State private var wheel: WheelSteps = WheelSteps()
  @State private var showsFocus: Bool = false
  @Environment(\.theme) private var theme: Theme

  private var pitch: CGFloat { theme.stepperSize.height }

  var body: some View {
    let position: CGFloat = (CGFloat(index) - travel / pitch).clamped(-0.4, CGFloat(count) - 0.6)
    ZStack {
      ForEach((Int(position.rounded()) - 4...Int(position.rounded()) + 4).filter((0..<count).contains), id: \.self) {
        place in
        let angle: Double = ((CGFloat(place) - position) * 0.36).clamped(-.pi / 2, .pi / 2)
        row(place).lineLimit(1).minimumScaleFactor(0.6).padding(.horizontal, 6).frame(maxWidth: .infinity).frame(
          height: pitch
        ).contentShape(Rectangle()).onTapGesture { turn(to: place) }
          .semantics(.option, value: place == index ? "1" : "0")
          .environment(\.isFadedOut, abs(angle) >= 0.18).scaleEffect(y: max(cos(angle), 0.01)).opacity(
            abs(angle) < 0.18 ? 1 : 0.5 * cos(angle)
          ).offset(
            y: sin(angle) * pitch / 0.36
          ).transition(.identity)
      }
    }
    .font(.title3).barTextSize().frame(minWidth: 44, idealWidth: 120, maxWidth: .infinity).frame(
      minHeight: pitch * 3, idealHeight: pitch * 6, maxHeight: pitch * 6.75
    )
    .background {
      Capsule().fill(Theme.Palette.fill.opacity(0.7)).overlay { if showsFocus { FocusRing().padding(2) } }.frame(
        height: pitch + 2)
    }
    .clipped().modifier(DimsWhenDisabled()).contentShape(Rectangle()).ownAnimation(Theme.feedback, value: index)
    .gesture(
      DragGesture(minimumDistance: 4).updating($travel) { drag, travel, _ in travel = drag.translation.height }
        .onEnded { turn(to: index - Int(($0.predictedEndTranslation.height / pitch).rounded())) }
    )
    .interaction {
      ($0.onFocus, $0.focusesOnClick) = ({ showsFocus = $0 == .keyboard }, true)
      $0.onWheel = { distance, axis in
        if axis == .vertical { turn(to: index + wheel.add(distance, per: 64)) }
        return axis == .vertical
      }
    }
    .onKeys(
      ["Up": -1, "Down": 1, "Page_Up": -5, "Page_Down": 5, "Home": -count, "End": count].mapValues { steps in
        { turn(to: index + steps) }
      }
    )
    .semantics(.list).describing { element, _ in
      for place in element.children.indices {
        element.children[place].isSelected = element.children[place].value == "1"
      }
    }
  }

  private func turn(to place: Int) {
    if count > 0, case let new = place.clamped(0, count - 1), new != index { choose(new) }
  }
}
