import SwiftUI

struct FittingPage: View {
  private let sentence: String = "The night train leaves Stockholm at six and reaches the Arctic Circle by breakfast."

  var body: some View {
    Page {
      Specimen("Truncation") {
        ForEach([Text.TruncationMode.tail, .middle, .head], id: \.self) { Text(sentence).truncationMode($0) }.lineLimit(
          1)
      }
      Specimen("Scaling and tightening") {
        Group {
          Text("Llanfairpwllgwyngyll station").minimumScaleFactor(0.5)
          Text("Llanfairpwllgwyngyll station").allowsTightening(true)
          Text("Llanfairpwllgwyngyll station")
        }
        .font(.title2).lineLimit(1).frame(width: 275, alignment: .leading)
      }
      Specimen("Alignment and line spacing") {
        Text(sentence).multilineTextAlignment(.center).frame(maxWidth: .infinity)
        Divider()
        Text(sentence).multilineTextAlignment(.trailing).lineSpacing(9).frame(maxWidth: .infinity, alignment: .trailing)
      }
      Specimen("Reserved lines") {
        HStack(alignment: .top) {
          ForEach(["Oslo", "San Sebastián de La Gomera"], id: \.self) { name in
            Text(name).lineLimit(2, reservesSpace: true).frame(maxWidth: .infinity, alignment: .leading).padding(10)
              .background(.indigo.opacity(0.14), in: .rect(cornerRadius: 12))
          }
        }
      }
      Specimen("Redaction") {
        Label(sentence, systemImage: "tram.fill").redacted(reason: .placeholder)
        Row("Booking code") { Text(verbatim: "QX7-44B").privacySensitive() }.redacted(reason: .privacy)
      }
    }
  }
}

#Preview("Fitting") { FittingPage() }
