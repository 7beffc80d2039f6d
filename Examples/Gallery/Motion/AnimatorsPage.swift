import SwiftUI

struct AnimatorsPage: View {
  var body: some View {
    Page {
      Specimen("Phases") { Ball().frame(maxWidth: .infinity) }
      Specimen("Keyframes and a timeline") {
        HStack {
          Heart().frame(maxWidth: .infinity)
          TimelineView(.animation) { Dial(seconds: $0.date.timeIntervalSinceReferenceDate) }.frame(maxWidth: .infinity)
        }
      }
      Specimen("Timing") { Race() }
    }
  }
}

/// Drops, squashes, expands and rises.
private struct Ball: View {
  private enum Phase: CaseIterable {
    case rise, drop, squash, expand

    var scale: CGSize {
      switch self {
      case .rise: CGSize(width: 1, height: 1)
      case .drop: CGSize(width: 0.92, height: 1.08)
      case .squash: CGSize(width: 1.35, height: 0.6)
      case .expand: CGSize(width: 0.86, height: 1.16)
      }
    }

    var animation: Animation {
      switch self {
      case .drop: .easeIn(duration: 0.45)
      case .squash: .easeOut(duration: 0.1)
      case .expand: .easeIn(duration: 0.1)
      case .rise: .easeOut(duration: 0.5)
      }
    }
  }

  var body: some View {
    PhaseAnimator(Phase.allCases) { phase in
      Circle().fill(.orange.gradient).frame(width: 52, height: 52).scaleEffect(phase.scale, anchor: .bottom)
        .offset(y: phase == .rise ? -96 : 0)
        .background(alignment: .bottom) {
          Ellipse().fill(.primary.opacity(phase == .rise ? 0.05 : 0.16)).frame(
            width: phase == .rise ? 28 : 56, height: 8
          ).offset(y: 4)
        }
    } animation: {
      $0.animation
    }
    .padding(.top, 96).padding(.bottom, 4)
  }
}

private struct Heart: View {
  private struct Pose {
    var scale: Double = 1
    var lift: Double = 0
    var angle: Angle = .zero
  }

  @State private var likes: Int = 0

  var body: some View {
    Button {
      likes += 1
    } label: {
      Image(systemName: "heart.fill").font(.system(size: 44)).foregroundStyle(.pink.gradient)
        .keyframeAnimator(initialValue: Pose(), trigger: likes) { heart, pose in
          heart.rotationEffect(pose.angle).scaleEffect(pose.scale).offset(y: -pose.lift)
        } keyframes: { _ in
          KeyframeTrack(\.scale) {
            LinearKeyframe(0.8, duration: 0.1)
            SpringKeyframe(1.3, duration: 0.45, spring: .bouncy)
            SpringKeyframe(1, spring: .bouncy)
          }
          KeyframeTrack(\.lift) {
            LinearKeyframe(0, duration: 0.1)
            CubicKeyframe(18, duration: 0.3)
            CubicKeyframe(0, duration: 0.35)
          }
          KeyframeTrack(\.angle) {
            for degrees in [0.0, -14, 12, -8, 0] { CubicKeyframe(.degrees(degrees), duration: 0.15) }
          }
        }
    }
    .buttonStyle(.plain).accessibilityLabel("Like")
  }
}

private struct Dial: View {
  let seconds: Double

  var body: some View {
    ZStack {
      ForEach(0..<12) {
        Capsule().fill(.tertiary).frame(width: 2, height: 7).offset(y: -36).rotationEffect(.degrees(Double($0) * 30))
      }
      Capsule().fill(.tint).frame(width: 2.5, height: 38).offset(y: -12)
        .rotationEffect(.degrees(seconds.truncatingRemainder(dividingBy: 6) * 60))
      Circle().fill(.tint).frame(width: 7)
    }
    .frame(width: 80, height: 80)
  }
}

private struct Race: View {
  @State private var isAcross: Bool = false

  private let runners: [(name: String, animation: Animation, color: Color)] = [
    ("Linear", .linear(duration: 0.6), .gray), ("Ease", .easeInOut(duration: 0.6), .teal), ("Smooth", .smooth, .blue),
    ("Bouncy", .bouncy(extraBounce: 0.1), .purple),
  ]

  var body: some View {
    ForEach(runners, id: \.name) { name, animation, color in
      HStack {
        Text(name).font(.subheadline).foregroundStyle(.secondary).frame(width: 70, alignment: .leading)
        Circle().fill(color.gradient).frame(width: 22, height: 22).animation(animation, value: isAcross)
          .frame(maxWidth: .infinity, alignment: isAcross ? .trailing : .leading)
          .background { Capsule().fill(.quaternary).frame(height: 3) }.padding(.trailing, 16)
      }
    }
    Button("Race") { isAcross.toggle() }.buttonStyle(.bordered).frame(maxWidth: .infinity)
  }
}

#Preview("Animators") { AnimatorsPage() }
