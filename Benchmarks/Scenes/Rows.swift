import SwiftUI

@Observable final class Item: Identifiable {
  let index: Int
  var number: Int

  init(index: Int) { (self.index, number) = (index, index * 7) }

  static func list(_ count: Int) -> [Item] { (0..<count).map(Item.init) }
}

/// Every row is built and laid out, as in the peers.
struct Rows: View {
  let model: Model

  var body: some View {
    VStack(spacing: 0) {
      ForEach(model.items) { ItemRow(item: $0) }
    }
  }
}

/// Only the rows that are in sight are built, as in the peers' lists.
struct LazyRows: View {
  @Bindable var model: Model

  var body: some View {
    ScrollView {
      LazyVStack(spacing: 0) { ForEach(0..<model.count(100_000), id: \.self) { Row(index: $0, number: $0 * 7) } }
    }
    .scrollPosition($model.position).scrollIndicators(.hidden)
  }
}

private struct ItemRow: View {
  let item: Item

  var body: some View { Row(index: item.index, number: item.number) }
}

private struct Row: View {
  let index: Int
  let number: Int

  var body: some View {
    HStack(spacing: 8) {
      RoundedRectangle(cornerRadius: 6).fill(.blue).frame(width: 28, height: 28)
      VStack(alignment: .leading, spacing: 0) {
        Text("Item \(index)")
        Text("Subtitle for item number \(index)").foregroundStyle(.secondary)
      }
      Spacer()
      Text(String(number))
    }
    .padding(.horizontal, 12)
    .frame(height: 40)
  }
}
