internal import SwiftShims

/// Lists the types that conform to a protocol, which Swift has no official way to do. It reads the conformance records
/// of each loaded image, whose layout is part of Swift's stable ABI.
package enum Conformances {
  private typealias Visitor = @convention(c) (UnsafePointer<MetadataSections>, UnsafeMutableRawPointer) -> Bool

  /// Generic types are left out, as they have no one instance.
  package static func types(conformingTo existential: Any.Type) -> [Any.Type] {
    // An existential's metadata is its kind, two 32-bit fields, and then its protocols.
    let wanted: UnsafeRawPointer = unsafeBitCast(existential, to: UnsafePointer<UnsafeRawPointer>.self)[2]
    var tables: [MetadataSectionRange] = []
    withUnsafeMutablePointer(to: &tables) { tables in
      enumerateSections(
        { sections, tables in
          tables.assumingMemoryBound(to: [MetadataSectionRange].self).pointee.append(
            sections.pointee.swift5_protocol_conformances)
          return true
        }, tables)
    }
    var found: [Any.Type] = []
    for table in tables {
      guard let start = UnsafeRawPointer(bitPattern: UInt(table.start)) else { continue }
      for offset in stride(from: 0, to: Int(table.length), by: 4) {
        let conformance: UnsafeRawPointer = follow(start + offset)
        let referenceKind: UInt32 = conformance.load(fromByteOffset: 12, as: UInt32.self) >> 3 & 7
        guard follow(conformance) == wanted, referenceKind <= 1 else { continue }
        let descriptor: UnsafeRawPointer =
          referenceKind == 0 ? follow(conformance + 4) : follow(conformance + 4).load(as: UnsafeRawPointer.self)
        let isGeneric: Bool = descriptor.load(as: UInt32.self) & 0x80 != 0
        guard !isGeneric else { continue }
        let accessor: UnsafeRawPointer = descriptor + 12 + Int(descriptor.load(fromByteOffset: 12, as: Int32.self))
        found.append(
          unsafeBitCast(
            unsafeBitCast(accessor, to: (@convention(c) (Int) -> UnsafeRawPointer).self)(0), to: Any.Type.self))
      }
    }
    return found
  }

  /// Follows a relative pointer, whose lowest bit says that it leads to another pointer.
  private static func follow(_ field: UnsafeRawPointer) -> UnsafeRawPointer {
    let offset: Int = Int(field.load(as: Int32.self))
    return offset & 1 == 0 ? field + offset : (field + (offset & ~1)).load(as: UnsafeRawPointer.self)
  }

  @_silgen_name("swift_enumerateAllMetadataSections")
  private static func enumerateSections(_ visit: Visitor, _ context: UnsafeMutableRawPointer)
}
