import Foundation
import MartletFoundation

/// Where and how some models are stored.
public struct ModelConfiguration: Hashable, Sendable {
  /// The iCloud database to keep in step with. There is none on Linux.
  public struct CloudKitDatabase: Hashable, Sendable {
    /// The data stays on this computer.
    public static let automatic: Self = Self(), none: Self = Self()

    @available(*, unavailable, message: "There is no iCloud on Linux. Use .automatic or .none.")
    public static func `private`(_ privateDBName: String) -> Self { fatalError() }
  }

  /// The folder that several apps share. There is none on Linux.
  public struct GroupContainer: Hashable, Sendable {
    /// The app's own folder.
    public static let automatic: Self = Self(), none: Self = Self()

    @available(*, unavailable, message: "There are no app groups on Linux. Give both apps the same url instead.")
    public static func identifier(_ groupName: String) -> Self { fatalError() }
  }

  /// The name of the store.
  public let name: String
  /// The models that it holds, or nil for all of the container's.
  public var schema: Schema?
  /// Whether it is lost when the container goes.
  public let isStoredInMemoryOnly: Bool
  /// Whether it can be changed.
  public let allowsSave: Bool
  private var givenURL: URL?

  /// The store's file.
  public var url: URL {
    givenURL
      ?? (isStoredInMemoryOnly
        ? URL(fileURLWithPath: "/dev/null") : .applicationSupportDirectory.appendingPathComponent(name + ".store"))
  }

  /// Describes a store in the app's folder, or in memory.
  public init(
    _ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false, allowsSave: Bool = true,
    groupContainer: GroupContainer = .automatic, cloudKitDatabase: CloudKitDatabase = .automatic
  ) {
    (self.name, self.schema, self.isStoredInMemoryOnly, self.allowsSave) = (
      name ?? "default", schema, isStoredInMemoryOnly, allowsSave
    )
  }

  /// Describes a store in a file.
  public init(
    _ name: String? = nil, schema: Schema? = nil, url: URL, allowsSave: Bool = true,
    cloudKitDatabase: CloudKitDatabase = .automatic
  ) {
    self.init(name, schema: schema, isStoredInMemoryOnly: url.path == "/dev/null", allowsSave: allowsSave)
    givenURL = url
  }

  /// Describes a store of some classes of models.
  public init(
    for type: any PersistentModel.Type, _ others: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false
  ) {
    self.init(schema: Schema([type] + others), isStoredInMemoryOnly: isStoredInMemoryOnly)
  }
}
