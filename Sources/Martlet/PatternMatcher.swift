/// Aho and Corasick's automaton. It holds the patterns reversed, and reads a text from its end, so that it finds the
/// longest match that starts at each place.
struct PatternMatcher {
  private struct State {
    var next: [Character: Int] = [:]
    var fallback: Int = 0
    var longestMatch: Int = 0
  }

  private var states: [State] = [State()]

  init(_ patterns: some Sequence<String>) {
    for pattern in patterns {
      var state: Int = 0
      for character in pattern.reversed() {
        let next: Int = states[state].next[character] ?? states.count
        if next == states.count { states.append(State()) }
        (states[state].next[character], state) = (next, next)
      }
      states[state].longestMatch = pattern.count
    }
    var queue: ArraySlice<Int> = ArraySlice(states[0].next.values)
    while let state = queue.popFirst() {
      for (character, next) in states[state].next {
        let fallback: Int = step(from: states[state].fallback, by: character)
        states[next].fallback = fallback
        states[next].longestMatch = max(states[next].longestMatch, states[fallback].longestMatch)
        queue.append(next)
      }
    }
  }

  private func step(from start: Int, by character: Character) -> Int {
    var state: Int = start
    while state != 0, states[state].next[character] == nil { state = states[state].fallback }
    return states[state].next[character] ?? 0
  }

  /// For each place, the length of the longest pattern that starts there, or zero.
  func longestMatches(in text: [Character]) -> [Int] {
    var state: Int = 0
    return text.reversed().map { character in
      state = step(from: state, by: character)
      return states[state].longestMatch
    }.reversed()
  }
}
