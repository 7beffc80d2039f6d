import Foundation
import MartletFoundation
import MartletSQLite
import MartletSupport

extension Connection {
  /// SQLite compares texts by their bytes, and Swift by their characters.
  func defineTextFunctions() throws {
    try define("sort_key") {
      guard case .text(let text) = $0[0] else { return .null }
      var key: [UInt8] = []
      LocalizedTextComparator.collator.appendKey(of: text, to: &key)
      return .blob(Data(key))
    }
    let tests: [String: (String, String) -> Bool] = [
      "text_equal": (==), "text_less": (<), "text_contains": { $0.firstRange(of: $1) != nil || $1.isEmpty },
      "text_starts": { $0.starts(with: $1) },
      "text_like": { $0.looselyContains($1) },
    ]
    for (name, test) in tests {
      try define(name) {
        guard case .text(let a) = $0[0], case .text(let b) = $0[1] else { return .integer($0[0] == $0[1] ? 1 : 0) }
        return .integer(test(a, b) ? 1 : 0)
      }
    }
  }
}
