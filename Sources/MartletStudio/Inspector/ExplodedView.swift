import SwiftUI

/// The window's layers, set apart in depth. A drag turns them, and a click chooses a view.
struct ExplodedView: View {
  let spread: Double
  /// Radians about the upright axis, and about the level one.
  @State private var angles: CGSize = CGSize(width: 0.65, height: 0.2)
  @GestureState private var travel: CGSize = .zero
  @Environment(Studio.self) private var studio: Studio

  var body: some View {
    GeometryReader { room in
      let (outline, layers, chosen): (Outline, [Image], Outline.Entry?) = (studio.outline, studio.layers, studio.chosen)
      let planes: [CGAffineTransform] = planes(in: room.size)
      let window: CGRect = CGRect(origin: .zero, size: outline.size)
      Canvas { context, _ in
        for (level, plane) in planes.enumerated() {
          var turned: GraphicsContext = context
          turned.concatenate(plane)
          turned.draw(layers[level], in: window)
          let frames: [CGRect] = outline.entries.filter { $0.view.layer == level }.compactMap(\.view.reachable)
          context.stroke(
            Path { $0.addRects(frames) }.applying(plane), with: .color(.gray.opacity(0.55)), lineWidth: 0.5)
        }
        guard let frame = chosen?.view.frame, let plane = planes.dropFirst(chosen?.view.layer ?? 0).first else {
          return
        }
        context.fill(Path(frame).applying(plane), with: .color(.highlight.opacity(0.15)))
        context.stroke(Path(frame).applying(plane), with: .color(.highlight), lineWidth: 2)
      }
      .contentShape(Rectangle())
      .onTapGesture { point in studio.chosenID = entry(at: point, planes: planes)?.id }
      .gesture(
        DragGesture().updating($travel) { drag, travel, _ in travel = drag.translation }.onEnded {
          angles = turned(by: $0.translation)
        })
    }
    .accessibilityElement().accessibilityLabel("\(studio.layers.count) layers").accessibilityIdentifier("Exploded View")
  }

  private func turned(by travel: CGSize) -> CGSize {
    CGSize(
      width: min(max(angles.width + travel.width / 250, -1.3), 1.3),
      height: min(max(angles.height + travel.height / 250, -1.3), 1.3))
  }

  /// From the window to the picture, for each layer. There is no perspective, so each is an affine transform.
  private func planes(in room: CGSize) -> [CGAffineTransform] {
    let (yaw, pitch): (CGFloat, CGFloat) = (turned(by: travel).width, turned(by: travel).height)
    let planes: [CGAffineTransform] = studio.layers.indices.map { level in
      let depth: CGFloat = CGFloat(level) * spread
      return CGAffineTransform(
        a: cos(yaw), b: -sin(yaw) * sin(pitch), c: 0, d: cos(pitch), tx: depth * sin(yaw),
        ty: depth * cos(yaw) * sin(pitch))
    }
    let whole: CGRect = planes.reduce(.null) { $0.union(CGRect(origin: .zero, size: studio.outline.size).applying($1)) }
    let zoom: CGFloat = max(0.05, min(1, (room.width - 48) / whole.width, (room.height - 48) / whole.height))
    let fit: CGAffineTransform = CGAffineTransform(
      a: zoom, b: 0, c: 0, d: zoom, tx: room.width / 2 - whole.midX * zoom, ty: room.height / 2 - whole.midY * zoom)
    return planes.map { $0.concatenating(fit) }
  }

  /// The innermost on the nearest layer that has one there.
  private func entry(at point: CGPoint, planes: [CGAffineTransform]) -> Outline.Entry? {
    planes.enumerated().reversed().lazy.compactMap { level, plane in
      studio.outline.entries.last {
        $0.view.layer == level && $0.view.reachable?.contains(point.applying(plane.inverted())) == true
      }
    }.first
  }
}
