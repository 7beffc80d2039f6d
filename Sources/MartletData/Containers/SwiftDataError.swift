import Foundation

/// Why a store could not be opened, read or saved. Errors of one kind are equal.
public struct SwiftDataError: LocalizedError, Hashable, CustomStringConvertible {
  enum Kind {
    case unreadable, invalidModel, newerStore, unknownSchema, storage
  }

  let kind: Kind
  /// What went wrong, and with which file.
  public let description: String

  init(_ kind: Kind, _ description: String) { (self.kind, self.description) = (kind, description) }

  /// The store could not be opened or migrated.
  public static let loadIssueModelContainer: Self = Self(.unreadable, "the store could not be opened")
  /// A model breaks a rule of its schema.
  public static let modelValidationFailure: Self = Self(.invalidModel, "a model is not valid")
  /// A later version of the app or of Martlet wrote the store.
  public static let backwardMigration: Self = Self(.newerStore, "the store is of a later version")
  /// The store has none of the migration plan's schemas.
  public static let unknownSchema: Self = Self(.unknownSchema, "the store's schema is not known")

  public var errorDescription: String? { description }
  public static func == (a: Self, b: Self) -> Bool { a.kind == b.kind }
  public func hash(into hasher: inout Hasher) { hasher.combine(kind) }

  /// Lets a `catch` clause name a kind.
  public static func ~= (kind: Self, error: any Error) -> Bool { error as? Self == kind }
}
