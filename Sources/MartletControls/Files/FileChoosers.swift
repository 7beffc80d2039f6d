import MartletCore

/// A value that is kept in a file.
public protocol FileDocument {
  /// What it is read from.
  typealias ReadConfiguration = FileDocumentReadConfiguration
  /// What it is written as.
  typealias WriteConfiguration = FileDocumentWriteConfiguration
  /// The types that it can be read from.
  static var readableContentTypes: [UTType] { get }
  /// The types that it can be written as.
  static var writableContentTypes: [UTType] { get }
  /// Reads it.
  init(configuration: ReadConfiguration) throws
  /// Makes its file.
  func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper
}

extension FileDocument {
  public static var writableContentTypes: [UTType] { readableContentTypes }
}

/// What a document is read from.
public struct FileDocumentReadConfiguration {
  /// The type of the file.
  public let contentType: UTType
  /// The file.
  public let file: FileWrapper
}

/// What a document is written as.
public struct FileDocumentWriteConfiguration {
  /// The type of the file.
  public let contentType: UTType
  /// Nil, as an export starts afresh.
  public var existingFile: FileWrapper? { nil }
}

extension URL {
  /// Returns true, as no file needs asking for.
  public func startAccessingSecurityScopedResource() -> Bool { true }
  /// Does nothing, as no file needs asking for.
  public func stopAccessingSecurityScopedResource() {}
}

private struct FileChooser: ViewModifier {
  @Binding var isPresented: Bool
  let request: FileRequest?
  let receive: @MainActor ([URL]) async -> Void
  @Environment(\.graph) private var graph: ViewGraph?

  func body(content: Content) -> some View {
    content.onChange(of: isPresented && request != nil, initial: true) { _, isAsked in
      guard isAsked, let request else { return }
      graph?.host?.chooseFiles(request) { urls in
        isPresented = false
        graph?.run { await receive(urls) }
      }
    }
  }
}

extension Cargo.Form {
  func write(to url: URL) async throws { try FileWrapper(regularFileWithContents: await load()).write(to: url) }
}

extension View {
  package func fileChooser(
    isPresented: Binding<Bool>, _ request: FileRequest?, receive: @escaping @MainActor ([URL]) async -> Void
  ) -> some View {
    modifier(FileChooser(isPresented: isPresented, request: request, receive: receive))
  }

  /// Opens the desktop's file chooser when a binding becomes true.
  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
    onCompletion: @escaping (Result<[URL], any Error>) -> Void,
    onCancellation: @escaping () -> Void = {}
  ) -> some View {
    fileChooser(
      isPresented: isPresented, FileRequest(.open(allowsSeveral: allowsMultipleSelection), types: allowedContentTypes)
    ) {
      if $0.isEmpty { onCancellation() } else { onCompletion(.success($0)) }
    }
  }

  /// Opens the desktop's file chooser for one file when a binding becomes true.
  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], onCompletion: @escaping (Result<URL, any Error>) -> Void
  ) -> some View {
    fileImporter(isPresented: isPresented, allowedContentTypes: allowedContentTypes, allowsMultipleSelection: false) {
      onCompletion($0.map { $0[0] })
    }
  }

  /// Asks where to save a document when a binding becomes true, and writes it there.
  public func fileExporter(
    isPresented: Binding<Bool>, document: (some FileDocument)?, contentType: UTType, defaultFilename: String? = nil,
    onCompletion: @escaping (Result<URL, any Error>) -> Void
  ) -> some View {
    fileChooser(
      isPresented: isPresented,
      document.map { _ in
        FileRequest(.save(name: contentType.fileName(defaultFilename ?? "Untitled")), types: [contentType])
      }
    ) { urls in
      guard let url = urls.first else { return }
      onCompletion(
        Result { try document?.fileWrapper(configuration: .init(contentType: contentType)).write(to: url) }.map { _ in
          url
        })
    }
  }

  /// Asks where to save a value when a binding becomes true, and writes it there.
  public func fileExporter(
    isPresented: Binding<Bool>, item: (some Transferable)?, contentTypes: [UTType] = [], defaultFilename: String? = nil,
    onCompletion: @escaping (Result<URL, any Error>) -> Void, onCancellation: @escaping () -> Void = {}
  ) -> some View {
    let form: Cargo.Form? = item.flatMap {
      Cargo($0).forms.first { form in
        contentTypes.isEmpty || contentTypes.contains(where: form.type.conforms) || form.type == .data
      }
    }
    let type: UTType =
      contentTypes.first { form?.type == .data || form?.type.conforms(to: $0) == true } ?? form?.type ?? .data
    return fileChooser(
      isPresented: isPresented,
      item.map { _ in
        FileRequest(.save(name: type.fileName(defaultFilename ?? form?.fileName ?? "Untitled")), types: [type])
      }
    ) { urls in
      guard let url = urls.first else { return onCancellation() }
      do {
        guard let form else { throw CocoaError(.featureUnsupported) }
        try await form.write(to: url)
        onCompletion(.success(url))
      } catch { onCompletion(.failure(error)) }
    }
  }
}
