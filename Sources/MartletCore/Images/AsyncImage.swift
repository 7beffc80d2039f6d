import MartletImages
import MartletSupport

/// How far an `AsyncImage` has got.
public enum AsyncImagePhase: Sendable {
  /// It has no URL, or is still loading.
  case empty
  case success(Image)
  case failure(any Error)

  /// The image, once it has loaded.
  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  /// Why it did not load.
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// Loads an image from a file or the web, for as long as it is shown.
public struct AsyncImage<Content: View>: View {
  private let url: URL?
  private let scale: CGFloat
  private let transaction: Transaction
  private let content: (AsyncImagePhase) -> AnyView
  @State private var loaded: (url: URL, phase: AsyncImagePhase)?

  private init(
    _ url: URL?, scale: CGFloat, transaction: Transaction = Transaction(),
    erasing content: @escaping (AsyncImagePhase) -> some View
  ) {
    (self.url, self.scale, self.transaction, self.content) = (url, scale, transaction, { AnyView(content($0)) })
  }

  /// Creates a view for each phase. The change between them has a transaction.
  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
  ) {
    self.init(url, scale: scale, transaction: transaction, erasing: content)
  }

  /// Creates a view from the image, with another in its place until it has loaded.
  public init<I: View, P: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> I,
    @ViewBuilder placeholder: @escaping () -> P
  )
  where Content == _ConditionalContent<I, P> {
    self.init(url: url, scale: scale) { phase in if let image = phase.image { content(image) } else { placeholder() } }
  }

  /// Shows the image, with a grey box in its place until it has loaded.
  public init(url: URL?, scale: CGFloat = 1) where Content == Image {
    self.init(url, scale: scale) { phase in Group { if let image = phase.image { image } else { Color.fills[1] } } }
  }

  public var body: some View {
    ZStack { content(loaded.flatMap { $0.url == url ? $0.phase : nil } ?? .empty) }
      .task(id: url) {
        guard let url, loaded?.url != url || loaded?.phase.image == nil else { return }
        let phase: AsyncImagePhase = await Self.load(url, scale: scale)
        if !Task.isCancelled { withTransaction(transaction) { loaded = (url, phase) } }
      }
  }

  @concurrent private nonisolated static func load(_ url: URL, scale: CGFloat) async -> AsyncImagePhase {
    do {
      let download: StoredData? = url.isFileURL ? nil : try await downloader().data(from: url)
      let file: ImageFile = try ImageFile(name: url.absoluteString) {
        try download?.read() ?? Data(contentsOf: url, options: .alwaysMapped)
      }
      try file.verify()
      return .success(Image(source: .picture(file, scale: scale)))
    } catch {
      return .failure(error)
    }
  }
}

/// What fetches URLs. Networking would add 5 ms to every launch, so it is in a library that is loaded when first used.
package protocol Downloader: Sendable {
  static func data(from url: URL) async throws -> StoredData
}

private func downloader() throws -> any Downloader.Type {
  guard
    let found = loadType("17MartletNetworking14HTTPDownloaderO", from: "libMartletNetworking.so")
      as? any Downloader.Type
  else {
    throw CocoaError(.executableNotLoadable)
  }
  return found
}
