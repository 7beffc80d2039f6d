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
      ForEach(model.items) { Row(item: $0) }
    }
  }
}

private struct Row: View {
  let item: Item

  var body: some View {
    HStack(spacing: 8) {
      RoundedRectangle(cornerRadius: 6).fill(.blue).frame(width: 28, height: 28)
      VStack(alignment: .leading, spacing: 0) {
        Text("Item \(item.index)")
        Text("Subtitle for item number \(item.index)").foregroundStyle(.secondary)
      }
      Spacer()
      Text(String(item.number))
    }
    .padding(.horizontal, 12)
    .frame(height: 40)
  }
}
