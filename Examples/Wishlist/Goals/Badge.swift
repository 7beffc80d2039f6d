import SwiftUI

/// A rosette: grey until it is lit.
struct Badge: View {
  let goal: Goal
  let size: CGFloat
  let isLit: Bool

  var body: some View {
    Rosette().fill(isLit ? goal.color.gradient : Color.gray.opacity(0.2).gradient)
      .shadow(color: goal.color.opacity(isLit ? 0.35 : 0), radius: 7, y: 4)
      .overlay { Circle().strokeBorder(.white.opacity(isLit ? 0.45 : 0), lineWidth: 1.5).padding(size * 0.14) }
      .overlay {
        Image(systemName: goal.symbol).font(.system(size: size * (isLit ? 0.36 : 0.44))).foregroundStyle(
          isLit ? Color.white : Color.gray)
      }
      .frame(width: size, height: size)
      .accessibilityHidden(true)
  }
}

private struct Rosette: Shape {
  func path(in rect: CGRect) -> Path {
    Path { path in
      path.addLines(
        (0..<240).map { step in
          let angle: CGFloat = CGFloat(step) / 240 * 2 * .pi
          let radius: CGFloat = rect.width * (0.478 + 0.022 * cos(angle * 12))
          return CGPoint(x: rect.midX + radius * cos(angle), y: rect.midY + radius * sin(angle))
        })
      path.closeSubpath()
    }
  }
}
