import SwiftUI

struct GesturesPage: View {
  @GestureState(resetTransaction: Transaction(animation: .bouncy)) private var pull: CGSize = .zero
  @GestureState private var isPressing: Bool = false
  @GestureState(resetTransaction: Transaction(animation: .bouncy)) private var zoom: CGFloat = 1
  @State private var cargo: [String] = []
  @State private var isTargeted: Bool = false
  @State private var isLiked: Bool = false

  var body: some View {
    Page {
      Specimen("Drag or pinch the boat") {
        Image(systemName: "sailboat.fill").font(.largeTitle).foregroundStyle(.white).padding(20)
          .background(.blue.gradient, in: .circle).scaleEffect(zoom).offset(pull)
          .gesture(MagnifyGesture().updating($zoom) { pinch, zoom, _ in zoom = pinch.magnification })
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
      Specimen("Load the hold") {
        HStack { ForEach(["🍋", "🧀", "🐟"], id: \.self) { Text($0).font(.largeTitle).draggable($0) } }
        Text(cargo.isEmpty ? "Drop here" : cargo.joined()).foregroundStyle(cargo.isEmpty ? .secondary : .primary).frame(
          maxWidth: .infinity, minHeight: 60
        )
        .background(.tint.opacity(isTargeted ? 0.25 : 0.08), in: .rect(cornerRadius: 14))
        .dropDestination(for: String.self) { items, _ in
          cargo += items
          return true
        } isTargeted: {
          isTargeted = $0
        }
      }
    }
  }
}

#Preview("Gestures") { GesturesPage() }
