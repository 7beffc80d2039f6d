import Foundation
import MartletFoundation
import MartletSupport

/// Sorts models by descriptors. Texts go as the user's language has them, nil comes first, and equals keep the order of their keys.
struct Order<T: PersistentModel> {
  /// Each has its attribute, if what that stores can be sorted.
  private let criteria: [(descriptor: SortDescriptor<T>, attribute: Schema.Attribute?)]

  init(_ descriptors: [SortDescriptor<T>]) {
    criteria = descriptors.map { descriptor in
      let attribute: Schema.Attribute? = T._entity.columns.first { column in
        [\String.localizedOrder, \String?.?.localizedOrder].contains {
          column.keyPath?.appending(path: $0) == descriptor.keyPath
        } || column.keyPath == descriptor.keyPath
      }
      return (descriptor, attribute?.isOrdered == true && descriptor.stringComparator == nil ? attribute : nil)
    }
  }

  var reads: Set<Property> { Set(criteria.compactMap(\.attribute)) }

  /// Nil if only memory can sort them.
  var sql: String? {
    let terms: [String] = criteria.compactMap { descriptor, attribute in
      attribute.map {
        ($0.kind == .text ? "sort_key(\(quoted($0.name)))" : quoted($0.name))
          + (descriptor.order == .reverse ? " DESC" : "")
      }
    }
    return terms.count == criteria.count ? (terms + ["`$key`"]).joined(separator: ", ") : nil
  }

  func sort(_ models: inout [T]) throws {
    var order: [Int] = try keys(of: models).order()
    // Moving the references as plain numbers spares two passes over the models, each a cache miss apiece.
    models.withUnsafeMutableBytes { bytes in
      let references: UnsafeMutableBufferPointer<Int> = bytes.assumingMemoryBound(to: Int.self)
      for place in order.indices { order[place] = references[order[place]] }
      _ = references.update(fromContentsOf: order)
    }
  }

  private func keys(of models: [T]) throws -> SortKeys {
    let columns: [SortKeys.Column] = criteria.map { descriptor, attribute in
      let isReversed: Bool = descriptor.order == .reverse
      if let attribute {
        return SortKeys.Column(isText: attribute.kind == .text, isReversed: isReversed) {
          try attribute.stored(in: models[$0])
        }
      }
      if let path = descriptor.keyPath, descriptor.stringComparator == nil,
        [String.self, String?.self].contains(where: { $0 == type(of: path).valueType })
      {
        return SortKeys.Column(isText: true, isReversed: isReversed) {
          (models[$0][keyPath: path] as? String).map(SQLValue.text) ?? .null
        }
      }
      let ranks: [Int64] = Self.ranks(of: models, by: descriptor)
      return SortKeys.Column { .integer(ranks[$0]) }
    }
    return try SortKeys(columns + [SortKeys.Column { .integer(models[$0]._record.key) }], count: models.count)
  }

  func precedes(_ a: T, _ b: T) throws -> Bool { try keys(of: [a, b]).order()[0] == 0 }

  private static func ranks(of models: [T], by descriptor: SortDescriptor<T>) -> [Int64] {
    let order: [Int] = models.indices.sorted { descriptor.compare(models[$0], models[$1]) == .orderedAscending }
    var ranks: [Int64] = Array(repeating: 0, count: models.count)
    for (earlier, later) in zip(order, order.dropFirst()) {
      ranks[later] = ranks[earlier] + (descriptor.compare(models[earlier], models[later]) == .orderedSame ? 0 : 1)
    }
    return ranks
  }
}
