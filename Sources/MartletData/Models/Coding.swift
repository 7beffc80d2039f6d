import Foundation
import MartletSupport

/// How a value is written in a column. The raw values are part of the store's format.
enum ColumnKind: String, Codable {
  case integer, unsigned, real, text, date, uuid, url, blob, json

  /// Whether SQL finds two of them equal just when Swift does, but for NaN and the forms of a text.
  var isEquatable: Bool { self != .json && self != .url }
}

/// Turns the values of a type into those of a column, and back.
struct Coding<Value> {
  let kind: ColumnKind
  /// Whether SQL puts them in the order that Swift does, but for NaN and texts.
  var isOrdered: Bool = false
  var isOptional: Bool = false
  let encode: (Value) throws -> SQLValue
  let decode: (SQLValue) throws -> Value
}

struct Mismatch: Error, CustomStringConvertible {
  var description: String { "the stored value is not of its type" }
}

extension Coding where Value: Codable {
  static var standard: Coding {
    func raw<Raw: RawRepresentable>(_: Raw.Type) -> Any? {
      guard let inner = (Raw.RawValue.self as? any Primitive.Type)?.coding as? Coding<Raw.RawValue> else { return nil }
      return Coding<Raw>(
        kind: inner.kind, encode: { try inner.encode($0.rawValue) },
        decode: {
          guard let value = try Raw(rawValue: inner.decode($0)) else { throw Mismatch() }
          return value
        })
    }
    var own: Any? = (Value.self as? any OwnCoding.Type)?.coding
    // Apps make arrays raw-representable for `AppStorage`, which must not change how they are stored here.
    if own == nil, !(Value.self is any Sequence.Type), let type = Value.self as? any RawRepresentable.Type {
      own = raw(type)
    }
    return own as? Coding ?? json
  }

  private static var json: Coding {
    let (encoder, decoder): (JSONEncoder, JSONDecoder) = (JSONEncoder(), JSONDecoder())
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return Coding(
      kind: .json, encode: { .text(String(decoding: try encoder.encode($0), as: UTF8.self)) },
      decode: {
        guard case .text(let text) = $0 else { throw Mismatch() }
        return try decoder.decode(Value.self, from: Data(text.utf8))
      })
  }
}

private protocol OwnCoding {
  /// A `Coding<Self>`.
  static var coding: Any { get }
}

extension Optional: OwnCoding where Wrapped: Codable {
  fileprivate static var coding: Any {
    let inner: Coding<Wrapped> = .standard
    return Coding<Self>(
      kind: inner.kind, isOrdered: inner.isOrdered, isOptional: true, encode: { try $0.map(inner.encode) ?? .null },
      decode: { if case .null = $0 { nil } else { try inner.decode($0) } })
  }
}

private protocol Primitive: OwnCoding {
  static var kind: ColumnKind { get }
  var stored: SQLValue { get }
  init?(stored: SQLValue)
}

extension Primitive {
  static var coding: Any {
    Coding<Self>(
      kind: kind, isOrdered: kind != .unsigned && kind != .url, encode: { $0.stored },
      decode: {
        guard let value = Self(stored: $0) else { throw Mismatch() }
        return value
      })
  }
}

extension Primitive where Self: FixedWidthInteger {
  static var kind: ColumnKind { isSigned || bitWidth < 64 ? .integer : .unsigned }
  var stored: SQLValue { .integer(Int64(truncatingIfNeeded: self)) }

  init?(stored: SQLValue) {
    guard case .integer(let number) = stored else { return nil }
    if Self.bitWidth == 64 { self.init(truncatingIfNeeded: number) } else { self.init(exactly: number) }
  }
}

extension Primitive where Self: BinaryFloatingPoint {
  static var kind: ColumnKind { .real }
  /// SQLite would turn NaN into null.
  var stored: SQLValue { isNaN ? .text("nan") : .real(Double(self)) }

  init?(stored: SQLValue) {
    switch stored {
    case .real(let number): self.init(number)
    case .integer(let number): self.init(number)
    case .text("nan"): self = .nan
    default: return nil
    }
  }
}

extension Int: Primitive {}
extension Int8: Primitive {}
extension Int16: Primitive {}
extension Int32: Primitive {}
extension Int64: Primitive {}
extension UInt: Primitive {}
extension UInt8: Primitive {}
extension UInt16: Primitive {}
extension UInt32: Primitive {}
extension UInt64: Primitive {}
extension Double: Primitive {}
extension Float: Primitive {}
extension CGFloat: Primitive {}

extension Bool: Primitive {
  fileprivate static var kind: ColumnKind { .integer }
  fileprivate var stored: SQLValue { .integer(self ? 1 : 0) }
  fileprivate init?(stored: SQLValue) {
    if case .integer(let number) = stored { self = number != 0 } else { return nil }
  }
}

extension String: Primitive {
  fileprivate static var kind: ColumnKind { .text }
  fileprivate var stored: SQLValue { .text(self) }
  fileprivate init?(stored: SQLValue) { if case .text(let text) = stored { self = text } else { return nil } }
}

extension Data: Primitive {
  fileprivate static var kind: ColumnKind { .blob }
  fileprivate var stored: SQLValue { .blob(self) }
  fileprivate init?(stored: SQLValue) { if case .blob(let data) = stored { self = data } else { return nil } }
}

extension Date: Primitive {
  fileprivate static var kind: ColumnKind { .date }
  fileprivate var stored: SQLValue { timeIntervalSinceReferenceDate.stored }

  fileprivate init?(stored: SQLValue) {
    guard let seconds = Double(stored: stored) else { return nil }
    self.init(timeIntervalSinceReferenceDate: seconds)
  }
}

extension URL: Primitive {
  fileprivate static var kind: ColumnKind { .url }
  fileprivate var stored: SQLValue { .text(absoluteString) }
  fileprivate init?(stored: SQLValue) {
    if case .text(let text) = stored { self.init(string: text) } else { return nil }
  }
}

extension UUID: Primitive {
  fileprivate static var kind: ColumnKind { .uuid }
  fileprivate var stored: SQLValue { .blob(Swift.withUnsafeBytes(of: uuid) { Data($0) }) }

  fileprivate init?(stored: SQLValue) {
    guard case .blob(let data) = stored, data.count == 16 else { return nil }
    self.init(uuid: data.withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) })
  }
}
