import Foundation

/// Bytes that are seldom read. All but the last few wait in a temporary file with no name, if there is room for one.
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
      guard rest.count > 200_000 else { return }
      file = file ?? tmpfile()
      guard let file, rest.withUnsafeBytes({ pwrite(fileno(file), $0.baseAddress, $0.count, written) }) == rest.count
      else { return }
      (written, rest) = (count, Data())
    }
  }

  /// Mapped, which takes no file descriptor.
  private let start: UnsafeMutableRawBufferPointer?
  private let rest: Data

  package init(_ writer: Writer) throws {
    rest = writer.rest
    start = try writer.file.flatMap { file in
      guard writer.written > 0 else { return nil }
      guard let bytes = mmap(nil, writer.written, PROT_READ, MAP_SHARED, fileno(file), 0), bytes != MAP_FAILED else {
        throw POSIXError(.ENOMEM)
      }
      return UnsafeMutableRawBufferPointer(start: bytes, count: writer.written)
    }
  }

  package convenience init(_ data: Data) throws {
    let writer: Writer = Writer()
    writer.append(data)
    try self.init(writer)
  }

  deinit { if let start { munmap(start.baseAddress, start.count) } }

  package func read() -> Data {
    guard let start else { return rest }
    defer { madvise(start.baseAddress, start.count, MADV_DONTNEED) }
    var all: Data = Data(capacity: start.count + rest.count)
    all.append(start.bindMemory(to: UInt8.self))
    all.append(rest)
    return all
  }
}
