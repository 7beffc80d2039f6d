import SwiftUI

struct Paragraphs: View {
  let model: Model
  private let paragraphs: [String] = (0..<driver_paragraph_count()).map { String(cString: driver_paragraph($0)) }

  var body: some View {
    VStack(alignment: .leading, spacing: 8) {
      ForEach(paragraphs.indices, id: \.self) { Text(paragraphs[$0]) }
    }
    .frame(width: model.contentWidth, alignment: .leading)
    .frame(maxWidth: .infinity, alignment: .leading)
  }
}
