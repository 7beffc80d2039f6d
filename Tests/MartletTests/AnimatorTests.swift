import MartletTesting
import SwiftUI
import Testing

@MainActor struct AnimatorTests {
  struct Pose {
    var x = 0.0
    var angle = Angle.zero
  }

  @Test func phasesGoRoundAndNeverHoldUpAPicture() throws {
    let log = Log()
    let host = show {
      PhaseAnimator([10.0, 110, 60]) { width in
        let _ = log.add("body")
        box(width, 10).named("a")
      } animation: { _ in
        .linear(duration: 1)
      }
    }
    host.finishAnimations()
    #expect(host.time == 0)
    for expected in [60.0, 85, 35, 60] {
      host.advance(by: host.time == 0 ? 0.5 : 1)
      #expect(isClose(try host.frame("a").width, expected, within: 6))
    }
    #expect(log.take().count == 5)
  }

  @Test func aTriggerPlaysThePhasesOnce() throws {
    let count = Box(0)
    let host = show {
      box(10, 10).named("a").phaseAnimator([0.0, 100], trigger: count.value) {
        $0.offset(x: $1)
      } animation: { _ in
        .linear(duration: 1)
      }
    }
    #expect(!host.needsFrame)
    count.value += 1
    host.advance(by: 1.5)
    #expect(isClose(try host.frame("a").minX, 245, within: 2))
    host.finishAnimations()
    #expect(try host.frame("a").minX == 195)
    #expect(!host.needsFrame)
  }

  @Test func keyframesOfEveryKindGiveTheirValues() {
    let timeline = KeyframeTimeline(initialValue: Pose()) {
      KeyframeTrack(\.x) {
        LinearKeyframe(10, duration: 1)
        MoveKeyframe(50)
        SpringKeyframe(60, duration: 0.25)
        CubicKeyframe(0, duration: 1)
      }
      KeyframeTrack(\.angle) { for step in 1...3 { CubicKeyframe(.degrees(Double(step * 10)), duration: 1) } }
    }
    #expect(timeline.duration == 3)
    #expect(timeline.value(time: 0.5).x == 5)
    #expect(timeline.value(time: 1).x == 50)
    #expect(isClose(timeline.value(time: 1.25).x, 58.21026))
    #expect(timeline.value(progress: 1).x == 0)
    // In the middle of a spline through even steps, the speed is steady.
    #expect(isClose(timeline.value(time: 1.25).angle.degrees, 12.5))
    #expect(timeline.value(time: 0.25).angle.degrees < 2.5)
  }

  @Test(arguments: 0..<10 as Range<UInt64>) func cubicsAndSpringsJoinSmoothly(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    let steps = (0..<6).map { _ in
      (to: Double.random(in: -9...9, using: &random), isSpring: Bool.random(using: &random))
    }
    let timeline = KeyframeTimeline(initialValue: 0.0) {
      for step in steps {
        if step.isSpring {
          SpringKeyframe(step.to, duration: 0.5, spring: .bouncy)
        } else {
          CubicKeyframe(step.to, duration: 0.5)
        }
      }
    }
    for joint in stride(from: 0.5, to: 3, by: 0.5) {
      let values = [-1e-5, 0, 1e-5].map { timeline.value(time: joint + $0) }
      #expect(isClose((values[1] - values[0]) / 1e-5, (values[2] - values[1]) / 1e-5, within: 0.1))
    }
  }

  @Test func aKeyframeAnimatorPlaysOnATriggerWithoutRunningItsView() throws {
    let (count, log) = (Box(0), Log())
    let host = show {
      Live {
        let _ = log.add("inner")
        box(10, 10).named("a")
      }
      .keyframeAnimator(initialValue: Pose(), trigger: count.value) {
        $0.offset(x: $1.x)
      } keyframes: { start in
        KeyframeTrack(\.x) { LinearKeyframe(start.x + 100, duration: 1) }
      }
    }
    count.value += 1
    host.update()
    _ = log.take()
    host.advance(by: 0.5)
    #expect(isClose(try host.frame("a").minX, 245))
    #expect(log.take().isEmpty)
    count.value += 1
    host.finishAnimations()
    #expect(isClose(try host.frame("a").minX, 345))
    #expect(!host.needsFrame)
  }

  @Test func aRepeatingKeyframeAnimatorLoops() throws {
    let host = show {
      KeyframeAnimator(initialValue: 0.0) {
        box($0, 10).named("a")
      } keyframes: { _ in
        LinearKeyframe(100, duration: 1)
      }
    }
    host.advance(by: 7.25)
    #expect(isClose(try host.frame("a").width, 25))
  }

  let start = Date(timeIntervalSinceReferenceDate: 30)

  private func clock(_ schedule: some TimelineSchedule) -> ViewHost {
    ViewHost(TimelineView(schedule) { Text(verbatim: "\($0.date.timeIntervalSinceReferenceDate)") }, now: start)
  }

  @Test func aTimelineSleepsBetweenItsDates() {
    let host = clock(.periodic(from: start, by: 2))
    host.advance(by: 5)
    #expect(host.texts == ["34.0"])
    #expect(!host.needsFrame)
    #expect(host.timeUntilWake == 1)
    host.advance(by: 100_000)
    #expect(host.texts == ["100034.0"])
    #expect(clock(.everyMinute).texts == ["0.0"])
  }

  @Test func anExplicitTimelineEndsAtItsLastDate() {
    let host = clock(.explicit([start + 1, start + 2]))
    #expect(host.texts == ["30.0"])
    host.advance(by: 9)
    #expect(host.texts == ["32.0"])
    #expect(host.timeUntilWake == nil)
  }

  @Test func anAnimationTimelineFollowsFramesUnlessItIsPaused() {
    let (running, paused) = (clock(.animation), clock(.animation(paused: true)))
    for host in [running, paused] { host.advance(by: 0.25) }
    #expect(running.texts == ["30.25"] && running.needsFrame)
    #expect(paused.texts == ["30.0"] && !paused.needsFrame)
  }

  @Test func endlessMotionOnACoveredPageAsksForNoFrames() throws {
    let host = show {
      NavigationStack {
        NavigationLink("Go") { Text("Still") }
        TimelineView(.animation) { Text(verbatim: "\($0.date)") }
        PhaseAnimator([1.0, 0.5]) { box(5, 5).opacity($0) }
        KeyframeAnimator(initialValue: 0.0) {
          box($0, 10)
        } keyframes: { _ in
          LinearKeyframe(9, duration: 1)
        }
        Image(systemName: "star").symbolEffect(.pulse)
      }
    }
    try host.go("Go")
    host.advance(by: 2)
    #expect(!host.needsFrame)
    try host.go("Back")
    #expect(host.needsFrame)
  }
}
