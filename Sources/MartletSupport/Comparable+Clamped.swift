extension Comparable {
  /// The nearest value within the bounds. The lower bound wins if they cross.
  @inlinable package func clamped(_ lower: Self, _ upper: Self) -> Self { max(lower, min(self, upper)) }
}
