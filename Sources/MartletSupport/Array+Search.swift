extension Array {
  /// The index of the first element that `belongsAfter`, given that all such elements come last.
  @inlinable package func partitionPoint(_ belongsAfter: (Element) -> Bool) -> Int {
    var (low, high): (Int, Int) = (0, count)
    while low < high {
      let middle: Int = (low + high) / 2
      if belongsAfter(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
