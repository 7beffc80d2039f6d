import Foundation

/// A kind of file or data.
public struct UTType: Hashable, Sendable, CustomStringConvertible {
  /// Its name, such as `public.png`.
  public let identifier: String
  /// The usual extensions of its files, the preferred one first.
  package let extensions: [String]
  /// Its media type.
  public let preferredMIMEType: String?
  /// The identifiers of all that it is a kind of.
  private let ancestors: Set<String>

  private init(_ identifier: String, _ parents: [UTType] = [], _ extensions: String = "", _ mimeType: String? = nil) {
    (self.identifier, self.extensions, preferredMIMEType) = (
      identifier, extensions.split(separator: " ").map(String.init), mimeType
    )
    ancestors = Set(parents.flatMap { $0.ancestors.union([$0.identifier]) })
  }

  /// Finds a built-in type by its name.
  public init?(_ identifier: String) {
    guard let known = Self.all.first(where: { $0.identifier == identifier }) else { return nil }
    self = known
  }

  /// Finds the type of files with an extension, or makes one up.
  public init?(filenameExtension: String, conformingTo supertype: UTType = .data) {
    let name: String = filenameExtension.lowercased()
    guard !name.isEmpty else { return nil }
    self =
      Self.all.first { $0.extensions.contains(name) && $0.conforms(to: supertype) }
      ?? UTType("dyn." + name, [supertype], name)
  }

  /// Finds a built-in type by its media type.
  public init?(mimeType: String, conformingTo supertype: UTType = .data) {
    guard let known = Self.all.first(where: { $0.preferredMIMEType == mimeType && $0.conforms(to: supertype) }) else {
      return nil
    }
    self = known
  }

  /// Declares a type that the app owns.
  public init(exportedAs identifier: String, conformingTo parentType: UTType? = nil) {
    self = UTType(identifier) ?? UTType(identifier, [parentType ?? .data])
  }

  /// Declares a type that another app owns.
  public init(importedAs identifier: String, conformingTo parentType: UTType? = nil) {
    self.init(exportedAs: identifier, conformingTo: parentType)
  }

  /// The usual extension of its files.
  public var preferredFilenameExtension: String? { extensions.first }
  public var description: String { identifier }

  /// Whether it is another type, or a kind of it.
  public func conforms(to type: UTType) -> Bool { self == type || ancestors.contains(type.identifier) }

  /// The extensions of the files that are of this type. Nil if any file may be.
  package var allExtensions: [String]? {
    let found: [String] = extensions + Self.all.filter { $0.conforms(to: self) }.flatMap(\.extensions)
    return found.isEmpty || [.item, .data, .content].contains(self) ? nil : found
  }

  public static func == (a: UTType, b: UTType) -> Bool { a.identifier == b.identifier }
  public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }

  /// A broad kind.
  public static let item: UTType = UTType("public.item"), content: UTType = UTType("public.content", [item]),
    data: UTType = UTType("public.data", [item]), directory: UTType = UTType("public.directory", [item]),
    folder: UTType = UTType("public.folder", [directory]), archive: UTType = UTType("public.archive", [data])
  /// An address.
  public static let url: UTType = UTType("public.url", [data], "", "text/uri-list"),
    fileURL: UTType = UTType("public.file-url", [url])
  /// A kind of text.
  public static let text: UTType = UTType("public.text", [data, content]),
    plainText: UTType = UTType("public.plain-text", [text], "txt text md", "text/plain"),
    utf8PlainText: UTType = UTType("public.utf8-plain-text", [plainText], "txt", "text/plain;charset=utf-8"),
    commaSeparatedText: UTType = UTType("public.comma-separated-values-text", [text], "csv", "text/csv"),
    tabSeparatedText: UTType = UTType("public.tab-separated-values-text", [text], "tsv", "text/tab-separated-values"),
    json: UTType = UTType("public.json", [text], "json", "application/json"),
    xml: UTType = UTType("public.xml", [text], "xml", "application/xml"),
    yaml: UTType = UTType("public.yaml", [text], "yml yaml", "application/x-yaml"),
    html: UTType = UTType("public.html", [text], "html htm", "text/html"),
    rtf: UTType = UTType("public.rtf", [text], "rtf", "text/rtf"),
    sourceCode: UTType = UTType("public.source-code", [plainText]),
    swiftSource: UTType = UTType("public.swift-source", [sourceCode], "swift")
  /// A kind of picture.
  public static let image: UTType = UTType("public.image", [data, content]),
    png: UTType = UTType("public.png", [image], "png", "image/png"),
    jpeg: UTType = UTType("public.jpeg", [image], "jpeg jpg", "image/jpeg"),
    gif: UTType = UTType("com.compuserve.gif", [image], "gif", "image/gif"),
    heic: UTType = UTType("public.heic", [image], "heic", "image/heic"),
    webP: UTType = UTType("org.webmproject.webp", [image], "webp", "image/webp"),
    tiff: UTType = UTType("public.tiff", [image], "tiff tif", "image/tiff"),
    bmp: UTType = UTType("com.microsoft.bmp", [image], "bmp", "image/bmp"),
    svg: UTType = UTType("public.svg-image", [image], "svg", "image/svg+xml")
  /// A kind of sound or film.
  public static let audio: UTType = UTType("public.audio", [data, content]),
    mp3: UTType = UTType("public.mp3", [audio], "mp3", "audio/mpeg"),
    wav: UTType = UTType("com.microsoft.waveform-audio", [audio], "wav", "audio/vnd.wave"),
    mpeg4Audio: UTType = UTType("public.mpeg-4-audio", [audio], "m4a", "audio/mp4"),
    movie: UTType = UTType("public.movie", [data, content]),
    mpeg4Movie: UTType = UTType("public.mpeg-4", [movie], "mp4", "video/mp4"),
    quickTimeMovie: UTType = UTType("com.apple.quicktime-movie", [movie], "mov", "video/quicktime")
  /// Another kind of file.
  public static let pdf: UTType = UTType("com.adobe.pdf", [data, content], "pdf", "application/pdf"),
    zip: UTType = UTType("public.zip-archive", [archive], "zip", "application/zip"),
    propertyList: UTType = UTType("com.apple.property-list", [data], "plist")

  private static let all: [UTType] = [
    item, content, data, directory, folder, archive, url, fileURL, text, plainText, utf8PlainText, commaSeparatedText,
    tabSeparatedText, json, xml,
    yaml, html, rtf, sourceCode, swiftSource, image, png, jpeg, gif, heic, webP, tiff, bmp, svg, audio, mp3, wav,
    mpeg4Audio, movie, mpeg4Movie,
    quickTimeMovie, pdf, zip, propertyList,
  ]
}
