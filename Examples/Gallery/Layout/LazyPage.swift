import SwiftUI

/// A million cells, under headers that stay in sight.
struct LazyPage: View {
  var body: some View {
    ScrollView {
      carousel
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 80))], pinnedViews: .sectionHeaders) {
        ForEach(0..<6) { power in
          let numbers: Range<Int> = Int(pow(10, Double(power)))..<Int(pow(10, Double(power + 1)))
          Section {
            ForEach(numbers, id: \.self) { number in
              Text(number, format: .number).font(.callout.weight(.medium)).frame(maxWidth: .infinity, minHeight: 56)
                .background(
                  Color(hue: Double(number) / 48, saturation: 0.7, brightness: 1).opacity(0.28),
                  in: .rect(cornerRadius: 14))
            }
          } header: {
            Text("^[\(power + 1) digit](inflect: true)").font(.subheadline.bold()).padding(.horizontal, 14).padding(
              .vertical, 8
            )
            .glassEffect().padding(.vertical, 4).frame(maxWidth: .infinity, alignment: .leading)
          }
        }
      }
      .padding(.horizontal)
    }
    .safeAreaBar(edge: .bottom) { Text("999,999 cells").font(.footnote.weight(.semibold)).padding(.vertical, 14) }
  }

  private var carousel: some View {
    ScrollView(.horizontal, showsIndicators: false) {
      LazyHStack(spacing: 12) {
        ForEach(0..<100) { index in
          Image(.bay).resizable().scaledToFill().hueRotation(.degrees(Double(index) * 40))
            .containerRelativeFrame(.horizontal, count: 3, span: 2, spacing: 12).frame(height: 140).clipShape(
              .rect(cornerRadius: 20)
            )
            .visualEffect { content, proxy in
              content.scaleEffect(
                1 - min(1, abs(proxy.frame(in: .scrollView(axis: .horizontal)).minX - 16) / 2000), anchor: .leading)
            }
        }
      }
    }
    .contentMargins(.horizontal, 16).frame(height: 156)
  }
}

#Preview("Lazy") { LazyPage() }
