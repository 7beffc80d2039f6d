import SwiftUI

struct LayoutPage: View {
  @State private var isColumn: Bool = false
  @State private var choice: String = "Day"
  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?

  var body: some View {
    Page {
      Specimen("Grid") {
        Grid(alignment: .leadingFirstTextBaseline, horizontalSpacing: 14, verticalSpacing: 8) {
          GridRow {
            Text("Ferry").gridCellColumns(2)
            Text("Seats").gridColumnAlignment(.trailing)
          }
          .font(.footnote.weight(.semibold)).foregroundStyle(.secondary)
          Divider()
          ForEach([("Bodø", 0.9), ("Moskenes", 0.45), ("Værøy", 0.2)], id: \.0) { name, share in
            GridRow(alignment: .center) {
              Text(name)
              Capsule().fill(.fill.secondary).frame(height: 8).overlay {
                GeometryReader { Capsule().fill(.teal.gradient).frame(width: $0.size.width * share) }
              }
              Text(Int(share * 120), format: .number).monospacedDigit()
            }
          }
        }
      }
      Specimen("A layout of the app's own") {
        FlowLayout {
          ForEach(
            ["Hiking", "Northern lights", "Kayaks", "Sauna", "Cod", "Midnight sun", "Ferries"], id: \.self,
            content: chip)
        }
      }
      Specimen("ViewThatFits") {
        ForEach([CGFloat(300), 150, 70], id: \.self) { width in
          ViewThatFits {
            Label("Download for offline use", systemImage: "arrow.down.circle")
            Label("Download", systemImage: "arrow.down.circle")
            Image(systemName: "arrow.down.circle")
          }
          .frame(width: width, height: 34).background(.fill.tertiary, in: .capsule)
        }
      }
      Specimen("AnyLayout") {
        Toggle("As a column", isOn: $isColumn.animation())
        let layout: AnyLayout = isColumn ? AnyLayout(VStackLayout(alignment: .leading)) : AnyLayout(HStackLayout())
        layout { ForEach(["One", "Two", "Three"], id: \.self, content: chip) }
      }
      Specimen("Anchors") {
        HStack(spacing: 24) {
          ForEach(["Day", "Fortnight", "Year"], id: \.self) { title in
            Button(title) { withAnimation(.snappy) { choice = title } }.buttonStyle(.plain).padding(.bottom, 8)
              .anchorPreference(key: Chosen.self, value: .bounds) { title == choice ? $0 : nil }
          }
        }
        .overlayPreferenceValue(Chosen.self) { anchor in
          GeometryReader { proxy in
            let frame: CGRect = anchor.map { proxy[$0] } ?? .zero
            Capsule().fill(.tint).frame(width: frame.width, height: 3).offset(x: frame.minX, y: frame.maxY - 3)
          }
        }
        Row("Size class") { Text(sizeClass == .compact ? "Compact" : "Regular") }
      }
    }
  }

  private func chip(_ title: String) -> some View {
    Text(title).font(.subheadline).padding(.horizontal, 12).padding(.vertical, 6).background(
      .indigo.tertiary, in: .capsule)
  }
}

private enum Chosen: PreferenceKey {
  static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) { value = value ?? nextValue() }
}

#Preview("Layout") { LayoutPage() }
