import MartletCore
import MartletPaint

/// Collects the frames of a window as an animated PNG file. Each frame holds only the rectangle that changed.
@MainActor final class Recording {
  private struct Frame {
    let area: Bounds
    /// The compressed pixels.
    let data: Data
    var duration: TimeInterval
  }

  static let maximumDuration: TimeInterval = 120

  let interval: TimeInterval
  /// How much of the virtual clock's time it holds.
  private(set) var duration: TimeInterval = 0
  private var frames: [Frame] = []
  /// That of the first frame, which the whole file has.
  private var header: Data = Data()
  private var last: Picture?

  init(framesPerSecond: Double) { interval = 1 / framesPerSecond }

  /// Shows what is in a window for a time.
  func add(_ host: ViewHost, for seconds: TimeInterval) {
    let picture: Picture = last.map { host.picture.fitted(to: $0) } ?? host.picture
    defer { last = picture }
    guard let area = picture.changedArea(since: last) else {
      frames[frames.count - 1].duration += seconds
      return
    }
    let chunks: [(name: String, data: Data)] = Self.chunks(of: picture.opaquePart(area).png())
    if frames.isEmpty { header = chunks[0].data }
    frames.append(
      Frame(area: area, data: Data(chunks.filter { $0.name == "IDAT" }.map(\.data).joined()), duration: seconds))
  }

  /// Called before the clock moves on.
  func follow(_ host: ViewHost, for seconds: TimeInterval) {
    let due: Double = ((duration + seconds) / interval - 1e-6).rounded(.up) - (duration / interval - 1e-6).rounded(.up)
    if due > 0, duration <= Self.maximumDuration { add(host, for: due * interval) }
    duration += seconds
  }

  var data: Data {
    var (file, sequence): (Data, Int) = (Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]), 0)
    func write(_ name: String, _ data: Data) {
      let body: Data = Data(name.utf8) + data
      file += Self.words([data.count]) + body + Self.words([Int(Self.checksum(body))])
    }
    func number() -> Data { Self.words([exchange(&sequence, with: sequence + 1)]) }
    write("IHDR", header)
    write("acTL", Self.words([frames.count, 0]))
    for (index, frame) in frames.enumerated() {
      // The delay is two halves of a word: so many 480ths of a second.
      let delay: Int = min(Int((frame.duration * 480).rounded()), 0xFFFF) << 16 | 480
      let place: [Int] = [frame.area.width, frame.area.height, frame.area.minX, frame.area.minY].map { Int($0) }
      write("fcTL", number() + Self.words(place + [delay]) + [0, 0])
      if index == 0 { write("IDAT", frame.data) } else { write("fdAT", number() + frame.data) }
    }
    write("IEND", Data())
    return file
  }

  private static func words(_ values: [Int]) -> Data {
    Data(values.flatMap { value in [24, 16, 8, 0].map { UInt8(value >> $0 & 255) } })
  }

  private static func chunks(of png: Data) -> [(name: String, data: Data)] {
    var (rest, found): (Data, [(name: String, data: Data)]) = (png.dropFirst(8), [])
    while rest.count >= 12, case let length = rest.prefix(4).reduce(0, { $0 << 8 | Int($1) }) {
      found.append((String(decoding: rest.dropFirst(4).prefix(4), as: UTF8.self), rest.dropFirst(8).prefix(length)))
      rest = rest.dropFirst(length + 12)
    }
    return found
  }

  private static let checksums: [UInt32] = (0..<256).map {
    (0..<8).reduce($0) { sum, _ in sum >> 1 ^ (sum & 1) * 0xEDB8_8320 }
  }

  private static func checksum(_ data: Data) -> UInt32 {
    ~data.reduce(.max) { $0 >> 8 ^ checksums[Int($0 & 255 ^ UInt32($1))] }
  }
}

extension Picture {
  /// Another window may come to the front, but every frame has the size of the first.
  fileprivate func fitted(to other: Picture) -> Picture {
    guard (width, height) != (other.width, other.height) else { return self }
    let bitmap: Bitmap = Bitmap(width: other.width, height: other.height)
    for y in 0..<min(height, other.height) {
      for x in 0..<min(width, other.width) { bitmap.pixels[y * other.width + x] = pixels[y * width + x] }
    }
    return Picture(bitmap)
  }

  fileprivate func changedArea(since old: Picture?) -> Bounds? {
    guard let old else { return Bounds(CGSize(width: width, height: height)) }
    var area: Bounds = .empty
    for y in 0..<height {
      let row: Range<Int> = y * width..<(y + 1) * width
      guard let first = row.first(where: { pixels[$0] != old.pixels[$0] }),
        let last = row.last(where: { pixels[$0] != old.pixels[$0] })
      else { continue }
      area = area.union(Bounds(CGRect(x: first - row.lowerBound, y: y, width: last - first + 1, height: 1)))
    }
    return area.isEmpty ? nil : area
  }

  /// Cairo leaves out the alpha of a picture that is opaque, and all frames must be alike in that.
  fileprivate func opaquePart(_ area: Bounds) -> Bitmap {
    let part: Bitmap = Bitmap(width: Int(area.width), height: Int(area.height))
    for y in 0..<part.height {
      let start: Int = (y + Int(area.minY)) * width + Int(area.minX)
      for x in 0..<part.width { part.pixels[y * part.width + x] = pixels[start + x] | 0xFF00_0000 }
    }
    return part
  }
}
