import SwiftUI

struct ScrollingPage: View {
  @State private var page: Int? = 0
  @State private var position: ScrollPosition = ScrollPosition(idType: Int.self)

  private let colors: [Color] = [.pink, .orange, .green, .teal, .blue, .purple]

  var body: some View {
    Page {
      Specimen("Pages") {
        ScrollView(.horizontal) {
          HStack(spacing: 0) { ForEach(colors.indices, id: \.self) { card($0).containerRelativeFrame(.horizontal) } }
            .scrollTargetLayout()
        }
        .scrollTargetBehavior(.paging).scrollPosition(id: $page).frame(height: 120).clipShape(.rect(cornerRadius: 14))
        HStack {
          ForEach(colors.indices, id: \.self) { Circle().fill($0 == page ? .primary : .quaternary).frame(width: 7) }
        }
        .frame(maxWidth: .infinity)
      }
      Specimen("Aligned to views, with a scroll transition") {
        ScrollView(.horizontal) {
          LazyHStack(spacing: 10) {
            ForEach(0..<1000, id: \.self) { index in
              card(index).frame(width: 96).clipShape(.rect(cornerRadius: 14))
                .scrollTransition { $0.scaleEffect($1.isIdentity ? 1 : 0.7).opacity($1.isIdentity ? 1 : 0.2) }
            }
          }
          .scrollTargetLayout()
        }
        .scrollTargetBehavior(.viewAligned).scrollPosition($position).frame(height: 120)
        HStack {
          Button("First") { withAnimation { position.scrollTo(edge: .leading) } }
          Spacer()
          Button("Number 500") { withAnimation { position.scrollTo(id: 499, anchor: .leading) } }
        }
        .buttonStyle(.bordered)
      }
    }
    .scrollIndicators(.hidden, axes: .horizontal)
  }

  private func card(_ index: Int) -> some View {
    Rectangle().fill(colors[index % colors.count].gradient).overlay {
      Text(index + 1, format: .number).font(.title.bold()).fontDesign(.rounded).foregroundStyle(.white)
    }
  }
}

#Preview("Scrolling") { ScrollingPage() }
