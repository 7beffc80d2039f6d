import Synchronization
import _FoundationICU

/// Plurals, units and lists of units, from the ICU inside Foundation, whose names carry a prefix.
/// Using that copy is unofficial, and saves loading a second ICU.
package enum CLDR {
  /// ICU's objects are slow to open and safe to share, so each stays open, as its address.
  private static let opened: Mutex<[String: Int]> = Mutex([:])

  private static func shared(_ key: String, open: (inout UErrorCode) -> OpaquePointer?) -> OpaquePointer? {
    opened.withLock { opened in
      var status: UErrorCode = U_ZERO_ERROR
      let address: Int = opened[key] ?? Int(bitPattern: open(&status))
      opened[key] = status.rawValue <= 0 ? address : 0
      return status.rawValue <= 0 ? OpaquePointer(bitPattern: address) : nil
    }
  }

  private static func string(_ fill: (UnsafeMutablePointer<UInt16>, Int32, inout UErrorCode) -> Int32) -> String? {
    withUnsafeTemporaryAllocation(of: UInt16.self, capacity: 512) { buffer in
      var status: UErrorCode = U_ZERO_ERROR
      let count: Int = Int(fill(buffer.baseAddress!, Int32(buffer.count), &status))
      return status.rawValue <= 0 ? String(decoding: buffer[..<count], as: UTF16.self) : nil
    }
  }

  /// `zero`, `one`, `two`, `few`, `many` or `other`.
  package static func pluralCategory(of number: Double, language: String) -> String {
    guard let rules = shared("plural \(language)", open: { swift_uplrules_open(language, &$0) }) else { return "other" }
    return string { swift_uplrules_select(rules, number, $0, $1, &$2) } ?? "other"
  }

  /// Formats a number by an ICU skeleton. `shown` is the number that it came to, in the last unit shown.
  package static func format(_ number: Double, skeleton: String, locale: String) -> (text: String, shown: Double)? {
    let formatter: OpaquePointer? = shared("number \(locale) \(skeleton)") {
      swift_unumf_openForSkeletonAndLocale(Array(skeleton.utf16), Int32(skeleton.utf16.count), locale, &$0)
    }
    var status: UErrorCode = U_ZERO_ERROR
    guard let formatter, let result = swift_unumf_openResult(&status) else { return nil }
    defer { swift_unumf_closeResult(result) }
    swift_unumf_formatDouble(formatter, number, result, &status)
    var digits: [CChar] = Array(repeating: 0, count: 512)
    let count: Int32 = swift_unumf_resultToDecimalNumber(result, &digits, Int32(digits.count), &status)
    guard status.rawValue <= 0 else { return nil }
    let shown: Double? = Double(String(decoding: digits[..<Int(count)].map { UInt8(bitPattern: $0) }, as: UTF8.self))
    return string { swift_unumf_resultToString(result, $0, $1, &$2) }.map { ($0, shown ?? number) }
  }

  /// A distance in time from now, in words. `unit` is `year`, `month`, `week`, `day`, `hour`, `minute` or `second`.
  package static func relative(_ count: Int, unit: String, locale: String) -> String {
    let units: [String: URelativeDateTimeUnit] = [
      "year": UDAT_REL_UNIT_YEAR, "month": UDAT_REL_UNIT_MONTH, "week": UDAT_REL_UNIT_WEEK, "day": UDAT_REL_UNIT_DAY,
      "hour": UDAT_REL_UNIT_HOUR, "minute": UDAT_REL_UNIT_MINUTE,
    ]
    let formatter: OpaquePointer? = shared("relative \(locale)") {
      swift_ureldatefmt_open(locale, nil, UDAT_STYLE_LONG, UDISPCTX_CAPITALIZATION_NONE, &$0)
    }
    return formatter.flatMap { formatter in
      string { swift_ureldatefmt_format(formatter, Double(count), units[unit] ?? UDAT_REL_UNIT_SECOND, $0, $1, &$2) }
    } ?? ""
  }

  /// How a unit is written.
  @frozen package enum Width: String, Codable, Sendable {
    case wide = "full-name"
    case short, narrow
  }

  /// Joins amounts, as in "3 minutes, 42 seconds".
  package static func join(amounts: [String], width: Width, locale: String) -> String {
    let listWidth: UListFormatterWidth =
      width == .wide ? ULISTFMT_WIDTH_WIDE : width == .short ? ULISTFMT_WIDTH_SHORT : ULISTFMT_WIDTH_NARROW
    let formatter: OpaquePointer? = shared("list \(locale) \(width)") {
      swift_ulistfmt_openForType(locale, ULISTFMT_TYPE_UNITS, listWidth, &$0)
    }
    let lengths: [Int32] = amounts.map { Int32($0.utf16.count) }
    let joined: String? = amounts.flatMap(\.utf16).withUnsafeBufferPointer { units in
      var next: UnsafePointer<UInt16>? = units.baseAddress
      let starts: [UnsafePointer<UInt16>?] = lengths.map { length in
        defer { next = next?.advanced(by: Int(length)) }
        return next
      }
      return formatter.flatMap { formatter in
        string { swift_ulistfmt_format(formatter, starts, lengths, Int32(starts.count), $0, $1, &$2) }
      }
    }
    return joined ?? amounts.joined(separator: " ")
  }
}
