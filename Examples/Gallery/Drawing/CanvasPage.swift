import SwiftUI

struct CanvasPage: View {
  private let temperatures: [Double] = [4, 7, 6, 11, 15, 13, 9]

  var body: some View {
    Page {
      Specimen("Paths, text and views") {
        Canvas(renderer: chart) {
          Image(systemName: "sun.max.fill").foregroundStyle(.white).frame(width: 30, height: 30).background(
            .orange.gradient, in: .circle
          ).tag("peak")
        }
        .frame(height: 180)
      }
      Specimen("Layers, filters and clips") {
        Canvas { context, size in
          context.clipToLayer { mask in
            mask.addFilter(.alphaThreshold(min: 0.5))
            mask.addFilter(.blur(radius: 10))
            mask.drawLayer { drops in
              for (x, y, radius) in [(0.16, 0.45, 44.0), (0.39, 0.62, 32), (0.6, 0.4, 40), (0.86, 0.6, 28)] {
                drops.fill(
                  Path(
                    ellipseIn: CGRect(
                      x: x * size.width - radius, y: y * size.height - radius, width: radius * 2, height: radius * 2)),
                  with: .foreground)
              }
            }
          }
          context.draw(Image(.bay), in: CGRect(x: 0, y: -50, width: size.width, height: size.width * 2 / 3))
        }
        .frame(height: 120)
      }
      Specimen("Transforms and blend modes") {
        Canvas { context, size in
          context.translateBy(x: size.width / 2, y: size.height / 2)
          context.blendMode = .plusLighter
          for petal in 0..<12 {
            context.fill(
              Path(ellipseIn: CGRect(x: -20, y: -76, width: 40, height: 80)),
              with: .color(Color(hue: Double(petal) / 12, saturation: 0.9, brightness: 0.62)))
            context.rotate(by: .degrees(30))
          }
        }
        .frame(height: 170).background(.black, in: .rect(cornerRadius: 14))
      }
    }
  }

  private func chart(_ context: inout GraphicsContext, size: CGSize) {
    let floor: CGFloat = size.height - 22
    let points: [CGPoint] = temperatures.enumerated().map {
      CGPoint(x: 16 + (size.width - 32) * CGFloat($0) / 6, y: floor - $1 * 9)
    }
    let line: Path = Path { $0.addLines(points) }
    let area: Path = Path { $0.addLines([CGPoint(x: 16, y: floor)] + points + [CGPoint(x: size.width - 16, y: floor)]) }
    context.fill(
      area,
      with: .linearGradient(
        Gradient(colors: [.orange.opacity(0.5), .clear]), startPoint: .zero, endPoint: CGPoint(x: 0, y: floor)))
    context.stroke(line, with: .color(.orange), style: StrokeStyle(lineWidth: 3, lineCap: .round, lineJoin: .round))
    for (point, day) in zip(points, Calendar.current.shortWeekdaySymbols) {
      context.draw(
        Text(day).font(.caption).foregroundStyle(.secondary), at: CGPoint(x: point.x, y: size.height), anchor: .bottom)
    }
    if let peak = context.resolveSymbol(id: "peak") { context.draw(peak, at: points[4]) }
  }
}

#Preview("Canvas") { CanvasPage() }
