import SwiftUI

struct GesturesPage: View {
  @GestureState(resetTransaction: Transaction(animation: .bouncy)) private var pull: CGSize = .zero
  @GestureState private var isPressing: Bool = false
  @State private var isLiked: Bool = false

  var body: some View {
    Page {
      Specimen("Drag the boat") {
        Image(systemName: "sailboat.fill").font(.largeTitle).foregroundStyle(.white).padding(20)
          .background(.blue.gradient, in: .circle).offset(pull)
          .gesture(DragGesture().updating($pull) { drag, pull, _ in pull = drag.translation })
          .frame(maxWidth: .infinity, minHeight: 140)
      }
      .zIndex(1)
      Specimen("Hold the heart") {
        Image(systemName: isLiked ? "heart.fill" : "heart").font(.system(size: 54)).foregroundStyle(.pink)
          .scaleEffect(isPressing ? 0.8 : 1).animation(.bouncy, value: isPressing)
          .gesture(
            LongPressGesture().updating($isPressing) { _, isPressing, _ in isPressing = true }.onEnded { _ in
              isLiked.toggle()
            }
          )
          .frame(maxWidth: .infinity, minHeight: 100)
      }
    }
  }
}

#Preview("Gestures") { GesturesPage() }
