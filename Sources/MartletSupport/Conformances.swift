internal import SwiftShims

/// Lists the types that conform to a protocol, which Swift has no official way to do. It reads the conformance records
/// of each loaded image, whose layout is part of Swift's stable ABI.
package enum Conformances {
  private typealias Visitor = @convention(c) (UnsafePointer<MetadataSections>, UnsafeMutableRawPointer) -> Bool

  @MainActor private static var known: (images: Int, byProtocol: [ObjectIdentifier: Set<UnsafeRawPointer>]) = (0, [:])

  /// Generic types are left out, as they have no one instance.
  package static func types(conformingTo existential: Any.Type) -> [Any.Type] {
    descriptors(conformingTo: existential).filter { $0.load(as: UInt32.self) & 0x80 == 0 }.map { descriptor in
      let accessor: UnsafeRawPointer = descriptor + 12 + Int(descriptor.load(fromByteOffset: 12, as: Int32.self))
      return unsafeBitCast(
        unsafeBitCast(accessor, to: (@convention(c) (Int) -> UnsafeRawPointer).self)(0), to: Any.Type.self)
    }
  }

  /// The type, unless a cast of it to the protocol is sure to fail. The runtime searches all the records for each type
  /// that it has not seen, which is much of the cost of showing a screen for the first time.
  @MainActor package static func candidate(_ type: Any.Type, for existential: Any.Type) -> Any.Type? {
    // Metadata starts with its kind. For a struct, an enum or an optional, the descriptor follows.
    let metadata: UnsafeRawPointer = unsafeBitCast(type, to: UnsafeRawPointer.self)
    let (valueKinds, tupleOrFunction): (ClosedRange<Int>, ClosedRange<Int>) = (0x200...0x202, 0x301...0x302)
    guard case let kind = metadata.load(as: Int.self), !tupleOrFunction.contains(kind) else { return nil }
    guard valueKinds.contains(kind) else { return type }
    if case let images = tables.count, images != known.images { known = (images, [:]) }
    let all: Set<UnsafeRawPointer> =
      known.byProtocol[ObjectIdentifier(existential)] ?? Set(descriptors(conformingTo: existential))
    known.byProtocol[ObjectIdentifier(existential)] = all
    return all.contains(metadata.assumingMemoryBound(to: UnsafeRawPointer.self)[1]) ? type : nil
  }

  private static var tables: [MetadataSectionRange] {
    var tables: [MetadataSectionRange] = []
    withUnsafeMutablePointer(to: &tables) { tables in
      enumerateSections(
        { sections, tables in
          tables.assumingMemoryBound(to: [MetadataSectionRange].self).pointee.append(
            sections.pointee.swift5_protocol_conformances)
          return true
        }, tables)
    }
    return tables
  }

  private static func descriptors(conformingTo existential: Any.Type) -> [UnsafeRawPointer] {
    // An existential's metadata is its kind, two 32-bit fields, and then its protocols.
    let wanted: UnsafeRawPointer = unsafeBitCast(existential, to: UnsafePointer<UnsafeRawPointer>.self)[2]
    var found: [UnsafeRawPointer] = []
    for table in tables {
      guard let start = UnsafeRawPointer(bitPattern: UInt(table.start)) else { continue }
      for offset in stride(from: 0, to: Int(table.length), by: 4) {
        let conformance: UnsafeRawPointer = follow(start + offset)
        let referenceKind: UInt32 = conformance.load(fromByteOffset: 12, as: UInt32.self) >> 3 & 7
        guard follow(conformance) == wanted, referenceKind <= 1 else { continue }
        found.append(
          referenceKind == 0 ? follow(conformance + 4) : follow(conformance + 4).load(as: UnsafeRawPointer.self))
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
