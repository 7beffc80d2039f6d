import MartletCore

/// A bar if the progress is known, and a spinner if it is not.
public struct DefaultProgressViewStyle: ProgressViewStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if configuration.fractionCompleted == nil { Spinner(progress: configuration) } else { Bar(progress: configuration) }
  }
}

/// A bar.
public struct LinearProgressViewStyle: ProgressViewStyle {
  private var tint: Color?

  /// Creates the style.
  public init() {}
  /// Creates the style, with a tint of its own.
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    if let tint { Bar(progress: configuration).tint(tint) } else { Bar(progress: configuration) }
  }
}

/// A spinner.
public struct CircularProgressViewStyle: ProgressViewStyle {
  private var tint: Color?

  /// Creates the style.
  public init() {}
  /// Creates the style, with a tint of its own.
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    if let tint { Spinner(progress: configuration).tint(tint) } else { Spinner(progress: configuration) }
  }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
  /// A bar if the progress is known, and a spinner if it is not.
  public static var automatic: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
  /// A bar.
  public static var linear: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
  /// A spinner.
  public static var circular: Self { Self() }
}

private struct Bar: View {
  let progress: ProgressViewStyleConfiguration
  @Environment(\.theme) private var theme: Theme
  @Environment(\.hidesLabels) private var hidesLabels: Bool

  var body: some View {
    VStack(alignment: .leading, spacing: 4) {
      if !hidesLabels { progress.label }
      Capsule().fill(Theme.Palette.fill).overlay { Done(animatableData: progress.fractionCompleted ?? 0).fill(.tint) }
        .frame(height: theme.progressHeight)
        .background { if hidesLabels { progress.label.fixedSize().spokenOnly() } }
      if !hidesLabels { progress.currentValueLabel.font(.caption).foregroundStyle(.secondary) }
    }
  }

  private struct Done: Shape {
    var animatableData: Double

    func path(in rect: CGRect) -> Path {
      guard animatableData > 0 else { return Path() }
      return Capsule().path(
        in: CGRect(x: 0, y: 0, width: max(rect.height, rect.width * min(animatableData, 1)), height: rect.height))
    }
  }
}

private struct Spinner: View {
  let progress: ProgressViewStyleConfiguration
  @State private var turns: Double = 0
  @Environment(\.theme) private var theme: Theme
  @Environment(\.hidesLabels) private var hidesLabels: Bool

  var body: some View {
    VStack(spacing: 8) {
      Spokes(animatableData: turns, size: theme.spinnerSize)
        .animation(.linear(duration: 0.8).repeatForever(autoreverses: false), value: turns)
        .onAppear { turns = 1 }
        .background { if hidesLabels { progress.label.fixedSize().spokenOnly() } }
      if !hidesLabels { progress.label.foregroundStyle(.secondary) }
    }
  }

  /// The spokes stay put, and the darkest one steps round.
  private struct Spokes: View, @MainActor Animatable {
    var animatableData: Double
    let size: CGFloat

    var body: some View {
      let step: Int = Int(animatableData * 8)
      ZStack {
        ForEach(0..<8) { spoke in
          Capsule().fill(TintShapeStyle(otherwise: .secondary).opacity(1 - Double((step - spoke + 16) % 8) * 0.1))
            .frame(width: size / 8, height: size / 3).offset(y: -size / 3).rotationEffect(.degrees(Double(spoke) * 45))
        }
      }
      .frame(width: size, height: size)
    }
  }
}
