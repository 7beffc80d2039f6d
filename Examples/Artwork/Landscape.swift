import SwiftUI

/// A landscape under a big sky, on a canvas of 800 by 600 points. Wishlist's pictures are renders of these.
struct Landscape: View {
  enum Land {
    case peaks, hills, dunes, mesas, volcano
  }

  enum Detail {
    case stars, aurora, clouds, balloons, pines, cypresses, water, snow, sail
  }

  /// From the top of the sky to the horizon.
  let sky: [UInt32]
  let sun: (x: CGFloat, y: CGFloat, radius: CGFloat, color: UInt32)
  let land: Land
  /// The colours of the farthest and the nearest ridge.
  let far: UInt32
  let near: UInt32
  let details: Set<Detail>
  let seed: Int

  private static let shore: CGFloat = 470
  private var hasWater: Bool { details.contains(.water) }

  var body: some View {
    ZStack {
      LinearGradient(colors: sky.map { color($0) }, startPoint: .top, endPoint: UnitPoint(x: 0.5, y: 0.75))
      if details.contains(.stars) { stars }
      if details.contains(.aurora) { aurora }
      RadialGradient(
        colors: [color(sun.color).opacity(0.55), color(sun.color).opacity(0.14), .clear],
        center: UnitPoint(x: sun.x / 800, y: sun.y / 600), startRadius: sun.radius, endRadius: sun.radius * 6)
      Circle().fill(color(sun.color)).frame(width: sun.radius * 2).position(x: sun.x, y: sun.y)
      if details.contains(.clouds) { clouds }
      ForEach(0..<(hasWater ? 3 : 5), id: \.self) { ridge($0) }
      if hasWater { water }
      if details.contains(.balloons) { balloons }
    }
    .frame(width: 800, height: 600).clipped()
  }

  // MARK: Land

  private func height(at x: CGFloat, layer: Int) -> CGFloat {
    let base: CGFloat = hasWater ? 420 + CGFloat(layer) * 30 : 395 + CGFloat(layer) * 43
    let rise: CGFloat = 1 - CGFloat(layer) * 0.17
    let rolling: CGFloat = wave(x / 260, layer, isSmooth: true) * 62 + wave(x / 110, layer + 20, isSmooth: true) * 12
    switch land {
    case .peaks where layer < 3:
      return base + 40 - (wave(x / 105, layer) * 165 + wave(x / 37, layer + 10) * 34 + wave(x / 13, layer + 30) * 7)
        * rise * rise
    case .dunes: return base + 20 - pow(1 - abs(sin(x / 190 + random(layer, 7) * 6)), 1.25) * 62 - rolling * 0.45
    case .mesas where layer < 3:
      let level: CGFloat = wave(x / 95, layer, isSmooth: true)
      return base + 30 - (min(level, 0.62) * 62 + max(0, min(1, (level - 0.62) * 22)) * (78 + wave(x / 14, layer) * 6))
        * rise
    case .volcano where layer == 0: return base + 25 - min(205 + wave(x / 9, 3) * 5, 255 * exp(-abs(x - 330) / 165))
    default: return base + 30 - rolling
    }
  }

  @ViewBuilder private func ridge(_ layer: Int) -> some View {
    let depth: Double = Double(layer) / (hasWater ? 2.4 : 4)
    let outline: Path = area(from: { height(at: $0, layer: layer) }, to: 600)
    let top: CGFloat = outline.boundingRect.minY / 600
    outline.fill(
      LinearGradient(
        colors: [color(far, near, depth), color(far, near, depth - 0.2)], startPoint: UnitPoint(x: 0, y: top),
        endPoint: UnitPoint(x: 0, y: top + 0.34)))
    if details.contains(.snow), layer == 0 {
      area(from: { top * 600 + 62 + wave($0 / 15, 5) * 30 }, to: 0).fill(.white.opacity(0.82)).clipShape(outline)
    }
    if layer >= 3, details.contains(.pines) || details.contains(.cypresses) {
      trees(on: layer).fill(color(far, near, depth + 0.08))
    }
  }

  private func trees(on layer: Int) -> Path {
    Path { path in
      let isPine: Bool = details.contains(.pines)
      for index in 0..<(isPine ? 46 : 14) {
        let x: CGFloat = isPine ? random(index, layer) * 800 : CGFloat(layer - 3) * 380 + 90 + CGFloat(index) * 17
        guard !isPine || wave(x / 150, layer + 4, isSmooth: true) > 0.38 else { continue }
        let (y, size): (CGFloat, CGFloat) = (
          height(at: x, layer: layer) + 4, (26 + random(index, 9) * 20) * CGFloat(layer - 1) / 2
        )
        guard isPine else {
          path.addEllipse(in: CGRect(x: x - size * 0.11, y: y - size, width: size * 0.22, height: size * 1.1))
          continue
        }
        for tier in [1.0, 0.74, 0.48] as [CGFloat] {
          let (foot, half): (CGFloat, CGFloat) = (y - size * (1 - tier), size * 0.25 * tier)
          path.addLines([
            CGPoint(x: x - half, y: foot), CGPoint(x: x, y: foot - size * 0.62), CGPoint(x: x + half, y: foot),
          ])
        }
      }
    }
  }

  @ViewBuilder private var water: some View {
    Path(CGRect(x: 0, y: Self.shore, width: 800, height: 130))
      .fill(
        LinearGradient(
          colors: [color(sky[sky.count - 1], far, 0.3), color(sky[1], near, 0.55)],
          startPoint: UnitPoint(x: 0, y: 0.78), endPoint: .bottomLeading))
    area(from: { Self.shore + max(0, Self.shore - height(at: $0, layer: 0)) * 0.42 }, to: Self.shore).fill(
      color(near).opacity(0.16))
    ForEach(0..<11, id: \.self) { index in
      Capsule().fill(color(sun.color).opacity(0.62 - Double(index) * 0.05)).frame(
        width: 24 + random(index, 2) * 90, height: 3
      )
      .position(x: sun.x + (random(index, 3) - 0.5) * 46, y: Self.shore + 8 + CGFloat(index) * 11)
    }
    if details.contains(.sail) {
      Path { path in
        path.addLines([CGPoint(x: 300, y: 452), CGPoint(x: 300, y: 516), CGPoint(x: 266, y: 516)])
        path.addLines([CGPoint(x: 304, y: 464), CGPoint(x: 330, y: 516), CGPoint(x: 304, y: 516)])
        path.addLines([
          CGPoint(x: 264, y: 520), CGPoint(x: 334, y: 520), CGPoint(x: 324, y: 530), CGPoint(x: 274, y: 530),
        ])
      }.fill(.white)
    }
  }

  // MARK: Sky

  private var stars: some View {
    ForEach(0..<170, id: \.self) { index in
      let y: CGFloat = pow(random(index, 12), 1.3) * 400
      Circle().fill(.white.opacity((0.35 + random(index, 13) * 0.65) * (1 - y / 420))).frame(
        width: 1.2 + pow(random(index, 14), 5) * 3
      )
      .position(x: random(index, 11) * 800, y: y)
    }
  }

  private var aurora: some View {
    ForEach(0..<800, id: \.self) { index in
      let (band, x): (Int, CGFloat) = (index / 400, CGFloat(index % 400) * 2 + 1)
      let length: CGFloat = 130 + wave(x / 60, band, isSmooth: true) * 80
      let glow: Double = (0.35 + wave(x / 26, band + 2, isSmooth: true) * 0.3) * (band == 0 ? 1.3 : 0.6)
      LinearGradient(
        stops: [
          .init(color: .clear, location: 0), .init(color: color(0x3FC9C9).opacity(glow * 0.45), location: 0.55),
          .init(color: color(0x63F5A8).opacity(glow), location: 0.9), .init(color: .clear, location: 1),
        ], startPoint: .top, endPoint: .bottom
      )
      .frame(width: 2, height: length).position(
        x: x, y: 270 - CGFloat(band) * 85 + sin(x / 120 + CGFloat(band) * 2) * 42 - x * 0.07 - length / 2)
    }
  }

  private var clouds: some View {
    ForEach(0..<4, id: \.self) { index in
      let (x, y, size): (CGFloat, CGFloat, CGFloat) = (
        90 + CGFloat(index) * 205, 70 + random(index, 21) * 170, 0.6 + random(index, 22) * 0.6
      )
      Path { path in
        for (dx, dy, width) in [(0, 0, 170), (38, -15, 92), (72, 15, 130)] as [(CGFloat, CGFloat, CGFloat)] {
          path.addPath(
            Capsule().path(
              in: CGRect(x: x + (dx - 85) * size, y: y + dy * size, width: width * size, height: 19 * size)))
        }
      }.fill(.white.opacity(0.3))
    }
  }

  private var balloons: some View {
    ForEach(
      Array(
        [
          (250, 200, 1.5, 0xE2504C), (470, 130, 0.85, 0xF7C548), (590, 255, 1.1, 0x3E7CB8), (120, 300, 0.5, 0xF7C548),
          (700, 150, 0.5, 0xE2504C),
        ].enumerated()), id: \.offset
    ) { _, balloon in
      let envelope: Path = Path { path in
        path.addArc(
          center: CGPoint(x: 30, y: 30), radius: 30, startAngle: .degrees(140), endAngle: .degrees(40), clockwise: false
        )
        path.addLines([CGPoint(x: 53, y: 49.2), CGPoint(x: 35, y: 70), CGPoint(x: 25, y: 70), CGPoint(x: 7, y: 49.2)])
      }
      ZStack {
        envelope.fill(color(UInt32(balloon.3)))
        Path(ellipseIn: CGRect(x: 19, y: 0, width: 22, height: 72)).fill(.white.opacity(0.55)).clipShape(envelope)
        Path(roundedRect: CGRect(x: 26, y: 74, width: 8, height: 7), cornerRadius: 1.5).fill(color(near))
      }
      .frame(width: 60, height: 82).scaleEffect(balloon.2).position(x: CGFloat(balloon.0), y: CGFloat(balloon.1))
    }
  }

  // MARK: Tools

  private func area(from edge: (CGFloat) -> CGFloat, to y: CGFloat) -> Path {
    Path {
      $0.addLines(
        stride(from: 0, through: 800, by: 1).map { CGPoint(x: $0, y: edge($0)) } + [
          CGPoint(x: 800, y: y), CGPoint(x: 0, y: y),
        ])
    }
  }

  private func random(_ a: Int, _ b: Int) -> CGFloat {
    let value: Double = sin(Double(a) * 127.1 + Double(b) * 311.7 + Double(seed) * 74.7) * 43758.5453
    return value - value.rounded(.down)
  }

  /// Noise from 0 to 1 that changes about once per unit of `x`.
  private func wave(_ x: CGFloat, _ channel: Int, isSmooth: Bool = false) -> CGFloat {
    let (cell, t): (Int, CGFloat) = (Int(x), x - x.rounded(.down))
    let mix: CGFloat = isSmooth ? t * t * (3 - 2 * t) : t
    return random(cell, channel) * (1 - mix) + random(cell + 1, channel) * mix
  }

  private func color(_ from: UInt32, _ to: UInt32 = 0, _ amount: Double = 0) -> Color {
    func channel(_ shift: UInt32) -> Double {
      (Double(from >> shift & 255) * (1 - amount) + Double(to >> shift & 255) * amount) / 255
    }
    return Color(red: channel(16), green: channel(8), blue: channel(0))
  }
}
