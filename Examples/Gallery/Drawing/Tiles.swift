import SwiftUI

/// Square examples in rows.
struct Tiles<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View { LazyVGrid(columns: [GridItem(.adaptive(minimum: 72), spacing: 12)], spacing: 12) { content } }
}

/// A square example over its name.
struct Tile<Content: View>: View {
  private let name: String
  private let content: Content

  init(_ name: String, @ViewBuilder content: () -> Content) { (self.name, self.content) = (name, content()) }

  var body: some View {
    VStack(spacing: 6) {
      ZStack { content }.frame(width: 64, height: 64)
      Text(name).font(.caption2).foregroundStyle(Color.secondary).lineLimit(1).minimumScaleFactor(0.8)
    }
  }
}

/// A picture with a wide range of colours, which fills its frame.
struct Scenery: View {
  var body: some View {
    Color.clear.overlay { Image(.bay).resizable().scaledToFill() }.clipShape(.rect(cornerRadius: 14))
  }
}

struct Star: Shape {
  func path(in rect: CGRect) -> Path {
    Path { path in
      path.addLines(
        (0..<10).map { index in
          let (angle, radius): (Double, Double) = (Double(index) * .pi / 5, rect.width * (index % 2 == 0 ? 0.52 : 0.24))
          return CGPoint(x: rect.midX + sin(angle) * radius, y: rect.midY + rect.height * 0.04 - cos(angle) * radius)
        })
      path.closeSubpath()
    }
  }
}
