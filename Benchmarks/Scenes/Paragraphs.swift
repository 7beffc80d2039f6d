import SwiftUI

struct Paragraphs: View {
  let model: Model
  private let paragraphs: [String] = (0..<driver_paragraph_count()).map { String(cString: driver_paragraph($0)) }

  var body: some View {
    VStack(alignment: .leading, spacing: 8) {
      ForEach(0..<model.count(paragraphs.count), id: \.self) { Text(paragraphs[$0 % paragraphs.count]) }
    }
    .frame(width: model.contentWidth, alignment: .leading)
    .frame(maxWidth: .infinity, alignment: .leading)
  }
}
