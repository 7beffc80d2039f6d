import MartletCore

extension Image: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation(exportedContentType: .png) { (image: Image) in
      guard let data = await MainActor.run(body: { ImageRenderer(content: image).uiImage?.pngData() }) else {
        throw CocoaError(.fileWriteUnknown)
      }
      return data
    }
    DataRepresentation(importedContentType: .image) { data in
      guard let image = UIImage(data: data) else { throw CocoaError(.fileReadCorruptFile) }
      return Image(uiImage: image)
    }
  }
}

extension Color: Transferable {
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation(contentType: UTType(exportedAs: "martlet.color")) { (color: Color) in
      try JSONEncoder().encode(color.resolve(in: EnvironmentValues()))
    } importing: {
      Color(try JSONDecoder().decode(Color.Resolved.self, from: $0))
    }
  }
}

extension UIImage: NSItemProviderWriting, NSItemProviderReading {
  public var _transferable: any Transferable { Image(uiImage: self) }
  public static func _make(_ source: Data) -> UIImage? { UIImage(data: source) }
}
