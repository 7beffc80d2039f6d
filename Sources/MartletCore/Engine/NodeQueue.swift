/// A binary heap of nodes, lowest rank first, and in order of arrival within a rank.
struct NodeQueue<Element: Node> {
  private var heap: [(key: Int, node: Element)] = []
  private var arrivals: Int = 0

  var isEmpty: Bool { heap.isEmpty }

  mutating func insert(_ node: Element, rank: Int32) {
    arrivals = heap.isEmpty ? 0 : arrivals + 1
    heap.append((Int(rank) << 32 + arrivals, node))
    var index: Int = heap.count - 1
    while index > 0, heap[index].key < heap[(index - 1) / 2].key {
      heap.swapAt(index, (index - 1) / 2)
      index = (index - 1) / 2
    }
  }

  mutating func popFirst() -> Element? {
    guard !heap.isEmpty else { return nil }
    heap.swapAt(0, heap.count - 1)
    let first: Element = heap.removeLast().node
    var index: Int = 0
    while 2 * index + 1 < heap.count {
      var child: Int = 2 * index + 1
      if child + 1 < heap.count, heap[child + 1].key < heap[child].key { child += 1 }
      if heap[index].key < heap[child].key { break }
      heap.swapAt(index, child)
      index = child
    }
    return first
  }
}
