import Foundation
@_exported import FoundationNetworking
import MartletPublishers

extension URLSession {
  /// Loads a URL for each subscriber, and gives the data and the response.
  public struct DataTaskPublisher: _ComposedPublisher {
    /// What is loaded.
    public let request: URLRequest
    /// What loads it.
    public let session: URLSession

    /// Creates the publisher.
    public init(request: URLRequest, session: URLSession) { (self.request, self.session) = (request, session) }

    public var _body: AnyPublisher<(data: Data, response: URLResponse), URLError> {
      AnyPublisher { relay in
        let task: URLSessionDataTask = session.dataTask(with: request) { data, response, error in
          guard let response, error == nil else {
            return relay.finish(.failure(error as? URLError ?? URLError(.unknown)))
          }
          relay.send((data ?? Data(), response))
          relay.finish()
        }
        task.resume()
        relay.onEnd(task.cancel)
      }
    }
  }

  /// A publisher that loads a URL.
  public func dataTaskPublisher(for url: URL) -> DataTaskPublisher { dataTaskPublisher(for: URLRequest(url: url)) }

  /// A publisher that makes a request.
  public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
    DataTaskPublisher(request: request, session: self)
  }
}
