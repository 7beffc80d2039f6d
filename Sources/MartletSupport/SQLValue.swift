import Foundation

/// What a column of SQLite holds. It is here because `MartletSQLite`'s own types have no fixed layout, which is slow.
package enum SQLValue: Hashable, Sendable {
  case null
  case integer(Int64)
  case real(Double)
  case text(String)
  case blob(Data)
}
