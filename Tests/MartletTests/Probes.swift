import MartletTesting
import SwiftUI
import Testing

private struct Frames: PreferenceKey {
  static let defaultValue: [String: CGRect] = [:]
  static func reduce(value: inout Value, nextValue: () -> Value) { value.merge(nextValue()) { $1 } }
}

extension View {
  /// Reports the view's frame, unrounded.
  func probe(_ name: String) -> some View {
    background(GeometryReader { Color.clear.preference(key: Frames.self, value: [name: $0.frame(in: .global)]) })
  }
}

/// Makes one proposal, and puts its subview at the origin.
private struct Proposing: Layout {
  let proposal: ProposedViewSize

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal _: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(at: bounds.origin, proposal: proposal)
  }
}

/// Expects each probe at `[x, y, width, height]`, measured from the window or from another probe. With no numbers, it must be absent.
@MainActor func check(
  window: (CGFloat, CGFloat) = (1000, 1000), proposal: (CGFloat?, CGFloat?)? = nil, origin: String? = nil,
  platform: ViewHost.Platform = .ios,
  _ expected: [String: [CGFloat]],
  sourceLocation: SourceLocation = #_sourceLocation, @ViewBuilder _ view: @escaping () -> some View
) {
  let frames = Box(Frames.defaultValue)
  let host = show(window.0, window.1, scale: 2, platform: platform) {
    Group {
      if let proposal { Proposing(proposal: .init(width: proposal.0, height: proposal.1))(view) } else { view() }
    }
    .onPreferenceChange(Frames.self) { frames.value = $0 }
  }
  let base = origin.flatMap { frames.value[$0]?.origin } ?? .zero
  for (name, numbers) in expected {
    let found = frames.value[name].map { [$0.minX - base.x, $0.minY - base.y, $0.width, $0.height] } ?? []
    #expect(
      found.elementsEqual(numbers) { isClose($0, $1) }, "\(name) is at \(found), not \(numbers)",
      sourceLocation: sourceLocation)
  }
  withExtendedLifetime(host) {}
}
