/// Tracks that change the properties of a value side by side.
public protocol Keyframes<Value> {
  /// The type of the value.
  associatedtype Value = Body.Value
  /// The type of the tracks that these are made of.
  associatedtype Body: Keyframes
  /// The tracks that these are made of.
  @KeyframesBuilder<Value> var body: Body { get }
  var _tracks: _Tracks<Value> { get }
}

extension Keyframes where Body.Value == Value {
  public var _tracks: _Tracks<Value> { body._tracks }
}

/// Any number of tracks.
public struct _Tracks<Value>: Keyframes {
  /// A track that has been given its start.
  typealias Resolved = (duration: TimeInterval, apply: (inout Value, TimeInterval) -> Void)

  /// Each takes the first value, and the one an instant before that if it was moving.
  var all: [(Value, Value?) -> Resolved] = []

  public var body: _Tracks<Value> { self }
  public var _tracks: _Tracks<Value> { self }
}

/// The keyframes of one property.
public struct KeyframeTrack<Root, Value, Content: KeyframeTrackContent>: Keyframes where Content.Value == Value {
  public let body: _Tracks<Root>

  /// Creates a track for a property.
  public init(_ keyPath: WritableKeyPath<Root, Value>, @KeyframeTrackContentBuilder<Value> content: () -> Content) {
    body = content()._keyframes.track(keyPath)
  }

  /// Creates a track for the whole value.
  public init(@KeyframeTrackContentBuilder<Root> content: () -> Content) where Root == Value {
    body = content()._keyframes.track(\.self)
  }
}

/// Builds tracks, or one track for the whole value from bare keyframes.
@resultBuilder public struct KeyframesBuilder<Value> {
  public static func buildExpression<K: Keyframes>(_ expression: K) -> _Tracks<Value> where K.Value == Value {
    expression._tracks
  }
  public static func buildBlock(_ parts: _Tracks<Value>...) -> _Tracks<Value> { buildArray(parts) }
  public static func buildArray(_ parts: [_Tracks<Value>]) -> _Tracks<Value> { _Tracks(all: parts.flatMap(\.all)) }
  public static func buildOptional(_ part: _Tracks<Value>?) -> _Tracks<Value> { part ?? _Tracks() }
  public static func buildEither<Part>(first part: Part) -> Part { part }
  public static func buildEither<Part>(second part: Part) -> Part { part }
  public static func buildFinalResult(_ tracks: _Tracks<Value>) -> _Tracks<Value> { tracks }
}

extension KeyframesBuilder where Value: Animatable {
  public static func buildExpression<K: KeyframeTrackContent>(_ expression: K) -> _KeyframeList<Value>
  where K.Value == Value { expression._keyframes }
  public static func buildBlock(_ first: _KeyframeList<Value>, _ rest: _KeyframeList<Value>...) -> _KeyframeList<Value>
  { buildArray([first] + rest) }
  public static func buildArray(_ parts: [_KeyframeList<Value>]) -> _KeyframeList<Value> {
    _KeyframeList(all: parts.flatMap(\.all))
  }
  public static func buildOptional(_ part: _KeyframeList<Value>?) -> _KeyframeList<Value> { part ?? _KeyframeList() }
  public static func buildFinalResult(_ list: _KeyframeList<Value>) -> _Tracks<Value> { list.track(\.self) }
}

/// The value that some keyframes give at any time.
public struct KeyframeTimeline<Value> {
  /// The time over which a speed is measured.
  static var instant: TimeInterval { 0.001 }

  private let initialValue: Value
  private let tracks: [_Tracks<Value>.Resolved]

  /// Creates a timeline that starts from a value.
  public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
    self.init(content(), from: initialValue, after: nil)
  }

  init(_ keyframes: some Keyframes<Value>, from start: Value, after earlier: Value?) {
    (initialValue, tracks) = (start, keyframes._tracks.all.map { $0(start, earlier) })
  }

  /// The length of the longest track.
  public var duration: TimeInterval { tracks.reduce(0) { max($0, $1.duration) } }

  /// The value after a time.
  public func value(time: Double) -> Value { tracks.reduce(into: initialValue) { $1.apply(&$0, time) } }

  /// The value after a share of the duration.
  public func value(progress: Double) -> Value { value(time: progress * duration) }
}
