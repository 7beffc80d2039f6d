import SwiftUI

extension Color {
  /// What marks the chosen view. Few apps have it.
  static let highlight: Color = Color(red: 1, green: 0, blue: 0.6)
}

struct BuildIndicator: View {
  @Environment(Studio.self) private var studio: Studio

  var body: some View { if studio.isBuilding { ProgressView().controlSize(.small).accessibilityLabel("Building") } }
}

/// A compile error or a crash, over the last good picture.
struct ProblemCard: View {
  @Environment(Studio.self) private var studio: Studio

  var body: some View {
    if let problem = studio.problem {
      let details: some View = Text(
        problem.details
      )
      .font(.system(size: 12, design: .monospaced)).textSelection(.enabled).frame(
        maxWidth: .infinity, alignment: .leading)
      VStack(alignment: .leading, spacing: 8) {
        Label(problem.title, systemImage: "exclamationmark.triangle.fill").font(.headline).foregroundStyle(.red)
        if problem.details.count < 500, problem.details.count(where: \.isNewline) < 8 {
          details
        } else {
          ScrollView { details }.frame(height: 200)
        }
      }
      .padding(14).background(.thickMaterial, in: .rect(cornerRadius: 14))
      .overlay { RoundedRectangle(cornerRadius: 14).strokeBorder(.red.opacity(0.5)) }.padding(16)
    }
  }
}
