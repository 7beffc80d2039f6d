import Foundation

/// Bytes that are seldom read. Unless they are few, they wait in a temporary file with no name, if there is room for one.
package final class StoredData: @unchecked Sendable {
  package final class Writer: @unchecked Sendable {
    fileprivate var file: UnsafeMutablePointer<FILE>?
    fileprivate var written: Int = 0
    fileprivate var rest: Data = Data()

    package init() {}

    deinit { if let file { fclose(file) } }

    package var count: Int { written + rest.count }

    package func append(_ data: Data) {
      rest.append(data)
      guard count > 200_000 else { return }
      file = file ?? tmpfile()
      guard let file, rest.withUnsafeBytes({ pwrite(fileno(file), $0.baseAddress, $0.count, written) }) == rest.count
      else { return }
      (written, rest) = (count, Data())
    }
  }

  /// Mapped, which takes no file descriptor.
  private let start: (bytes: UnsafeMutableRawPointer, count: Int)?
  private let rest: Data

  package init(_ writer: Writer) throws {
    rest = writer.rest
    start = try writer.file.flatMap { file in
      guard writer.written > 0 else { return nil }
      guard let bytes = mmap(nil, writer.written, PROT_READ, MAP_SHARED, fileno(file), 0), bytes != MAP_FAILED else {
        throw POSIXError(.ENOMEM)
      }
      return (bytes, writer.written)
    }
  }

  package convenience init(_ data: Data) throws {
    let writer: Writer = Writer()
    writer.append(data)
    try self.init(writer)
  }

  deinit { if let start { munmap(start.bytes, start.count) } }

  /// The bytes are in memory only for as long as the result lives. It must not be changed.
  package func read() -> Data {
    guard let (bytes, count) = start else { return rest }
    let mapped: Data = Data(
      bytesNoCopy: bytes, count: count,
      deallocator: .custom { bytes, count in
        withExtendedLifetime(self) { _ = madvise(bytes, count, MADV_DONTNEED) }
      })
    return rest.isEmpty ? mapped : mapped + rest
  }
}
