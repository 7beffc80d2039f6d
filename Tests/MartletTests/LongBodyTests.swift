import Combine
import MartletTesting
import SwiftUI
import Testing

@MainActor struct LongBodyTests {
  /// One careless overload of `==` or `>` makes this too complex to compile.
  @Test func aChainOfComparingActionsCompilesAndRuns() {
    let (count, flags) = (Box(0), Box(Array(repeating: false, count: 8)))
    let host = show {
      Text("\(count.value)")
        .onChange(of: count.value) { _, new in flags.value[0] = new == 1 }
        .onChange(of: count.value) { _, new in flags.value[1] = new == 2 }
        .onChange(of: count.value) { _, new in flags.value[2] = new == 3 }
        .onChange(of: count.value) { _, new in flags.value[3] = new == 4 }
        .onChange(of: count.value) { _, new in flags.value[4] = new > 0 }
        .onChange(of: count.value) { _, new in flags.value[5] = new > 1 }
        .onChange(of: count.value) { _, new in flags.value[6] = new > 2 }
        .onChange(of: count.value) { _, new in flags.value[7] = new > 3 }
    }
    count.value = 2
    host.update()
    #expect(flags.value == [false, true, false, false, true, true, false, false])
    #expect(Subscribers.Demand.max(2) == 2 && Subscribers.Demand.unlimited > 2 && !(Subscribers.Demand.none > 0))
  }
}
