import SwiftUI

/// Progress, in the app's neon green.
struct ProgressBar: View {
  let value: Double

  var body: some View {
    ProgressView(value: value).progressViewStyle(NeonStyle())
  }

  private struct NeonStyle: ProgressViewStyle {
    func makeBody(configuration: Configuration) -> some View {
      GeometryReader { proxy in
        Capsule().fill(Color("Neon")).frame(width: proxy.size.width * (configuration.fractionCompleted ?? 0))
      }
      .background(.quaternary, in: .capsule)
      .frame(height: 8)
    }
  }
}
