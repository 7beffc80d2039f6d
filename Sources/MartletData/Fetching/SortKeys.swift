import Foundation
import MartletFoundation
import MartletSupport

/// For each of some rows, bytes that compare as SQL has the row's values.
struct SortKeys {
  struct Column {
    var isText: Bool = false
    var isReversed: Bool = false
    let value: (Int) throws -> SQLValue
  }

  private var bytes: [UInt8] = []
  private var starts: [Int] = [0]

  /// The last column must tell all rows apart.
  init(_ columns: [Column], count: Int) throws {
    starts.reserveCapacity(count + 1)
    bytes.reserveCapacity(count * columns.count * 9 + 8)
    for row in 0..<count {
      for column in columns {
        let start: Int = bytes.count
        append(try column.value(row), isText: column.isText)
        if column.isReversed { for place in start..<bytes.count { bytes[place] = ~bytes[place] } }
      }
      starts.append(bytes.count)
    }
    // So that eight bytes can be read from anywhere in a key.
    append(0)
  }

  private mutating func append(_ bits: UInt64) { withUnsafeBytes(of: bits.bigEndian) { bytes.append(contentsOf: $0) } }

  private mutating func append(_ value: SQLValue, isText: Bool) {
    if case .null = value { bytes.append(0) } else { bytes.append(1) }
    switch value {
    case .null: break
    case .integer(let number): append(UInt64(bitPattern: number) ^ 1 << 63)
    case .real(let number): append(number < 0 ? ~number.bitPattern : number.bitPattern | 1 << 63)
    case .text(let text):
      if isText { LocalizedTextComparator.collator.appendKey(of: text, to: &bytes) } else { append(.max) }
    case .blob(let uuid): bytes += uuid
    }
  }

  /// The rows in order. The first eight bytes that not all share decide most comparisons.
  func order() -> [Int] {
    let (rows, starts): (Range<Int>, [Int]) = (0..<self.starts.count - 1, self.starts)
    guard rows.count > 1 else { return Array(rows) }
    return bytes.withUnsafeBytes { bytes in
      var shared: Int = starts[1]
      for row in rows { shared = (0..<shared).first { bytes[$0] != bytes[starts[row] + $0] } ?? shared }
      var entries: [(head: UInt64, row: Int)] = rows.map {
        (bytes.loadUnaligned(fromByteOffset: starts[$0] + shared, as: UInt64.self).bigEndian, $0)
      }
      entries.sort { a, b in
        guard a.head == b.head, let base = bytes.baseAddress else { return a.head < b.head }
        let length: Int = min(starts[a.row + 1] - starts[a.row], starts[b.row + 1] - starts[b.row])
        return memcmp(base + starts[a.row], base + starts[b.row], length) < 0
      }
      return entries.map(\.row)
    }
  }
}
