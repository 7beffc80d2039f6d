import Foundation

extension Timer {
  /// Gives the date at intervals, while it is connected.
  public final class TimerPublisher: _ComposedPublisher, ConnectablePublisher {
    /// The seconds between two values.
    public let interval: TimeInterval
    /// Where the values are given.
    public let runLoop: RunLoop
    private let subject: PassthroughSubject<Date, Never> = PassthroughSubject()
    private let tolerance: TimeInterval
    private let lock: NSLock = NSLock()
    private var source: (any DispatchSourceTimer)?

    /// Creates the publisher.
    public init(interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode) {
      (self.interval, self.tolerance, self.runLoop) = (
        interval > 1e-4 ? Swift.min(interval, 1e9) : 1e-4, tolerance ?? 0, runLoop
      )
    }

    deinit { source?.cancel() }

    public var _body: AnyPublisher<Date, Never> { AnyPublisher(subject) }

    /// Connections share one timer, so cancelling any of them stops it.
    public func connect() -> any Cancellable {
      lock.withLock {
        guard source == nil else { return }
        let (subject, runLoop, isMain): (PassthroughSubject<Date, Never>, RunLoop, Bool) = (
          subject, runLoop, runLoop === RunLoop.main
        )
        source = DispatchSource.makeTimerSource(queue: isMain ? .main : nil)
        source?.schedule(
          deadline: .now() + interval, repeating: interval,
          leeway: .microseconds(Int(Swift.max(0, Swift.min(tolerance, 1e9)) * 1e6)))
        source?.setEventHandler {
          if isMain { subject.send(Date()) } else { runLoop.schedule { subject.send(Date()) } }
        }
        source?.resume()
      }
      return Connection(timer: self)
    }

    /// Unlike an `AnyCancellable`, it leaves the timer running when it is let go of.
    private struct Connection: Cancellable {
      let timer: TimerPublisher

      func cancel() { timer.lock.withLock { timer.source.take() }?.cancel() }
    }
  }

  /// A publisher that gives the date at intervals, while it is connected.
  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
  ) -> TimerPublisher {
    TimerPublisher(interval: interval, tolerance: tolerance, runLoop: runLoop, mode: mode)
  }
}

extension NotificationCenter {
  /// Gives the notifications of a name.
  public struct Publisher: _ComposedPublisher {
    /// Where they are posted.
    public let center: NotificationCenter
    /// Their name.
    public let name: Notification.Name
    /// Their sender, or nil for any.
    public let object: AnyObject?

    /// Creates the publisher.
    public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
      (self.center, self.name, self.object) = (center, name, object)
    }

    public var _body: AnyPublisher<Notification, Never> {
      AnyPublisher { relay in
        let observer: any NSObjectProtocol = center.addObserver(forName: name, object: object, queue: nil) {
          relay.send($0, surplus: .dropped)
        }
        relay.onEnd { center.removeObserver(observer) }
      }
    }
  }

  /// A publisher of the notifications of a name, from one sender or from any.
  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    Publisher(center: self, name: name, object: object)
  }
}

extension NotificationCenter {
  /// The notifications of a name from now on, from one sender or from any.
  public func notifications(named name: Notification.Name, object: AnyObject? = nil) -> AsyncStream<Notification> {
    AsyncStream { stream in
      nonisolated(unsafe) let observer: any NSObjectProtocol = addObserver(forName: name, object: object, queue: nil) {
        nonisolated(unsafe) let notification: Notification = $0
        stream.yield(notification)
      }
      stream.onTermination = { _ in self.removeObserver(observer) }
    }
  }
}
