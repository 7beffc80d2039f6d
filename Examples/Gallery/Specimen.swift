import SwiftUI

/// A scrolling column of specimens.
struct Page<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View {
    ScrollView {
      VStack(alignment: .leading, spacing: 22) { content }
        .padding().frame(maxWidth: 560).frame(maxWidth: .infinity)
    }
    .background(Color.primary.opacity(0.055))
  }
}

/// A captioned card that shows one feature.
struct Specimen<Content: View>: View {
  private let caption: LocalizedStringKey
  private let content: Content
  @Environment(\.colorScheme) private var scheme: ColorScheme

  init(_ caption: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    (self.caption, self.content) = (caption, content())
  }

  var body: some View {
    VStack(alignment: .leading, spacing: 7) {
      Text(caption).font(.footnote.weight(.semibold)).foregroundStyle(.secondary).padding(.horizontal)
      VStack(alignment: .leading, spacing: 10) { content }
        .frame(maxWidth: .infinity, alignment: .leading).padding()
        .background(scheme == .dark ? Color(white: 0.13) : .white, in: .rect(cornerRadius: 22))
    }
  }
}

/// A name at one end of a line, and its example at the other.
struct Row<Content: View>: View {
  private let name: String
  private let content: Content

  init(_ name: String, @ViewBuilder content: () -> Content) { (self.name, self.content) = (name, content()) }

  var body: some View {
    HStack(alignment: .firstTextBaseline) {
      Text(name).font(.subheadline).foregroundStyle(.secondary)
      Spacer()
      content.multilineTextAlignment(.trailing).layoutPriority(1)
    }
  }
}
