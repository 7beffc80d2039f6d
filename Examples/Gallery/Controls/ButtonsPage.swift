import SwiftUI

struct ButtonsPage: View {
  @State private var isOn: Bool = true

  var body: some View {
    Page {
      Specimen("Styles") {
        styles
        styles.disabled(true)
      }
      Specimen("Sizes and shapes") {
        FlowLayout {
          Button("Small") {}.controlSize(.small)
          Button("Rounded") {}.buttonBorderShape(.roundedRectangle)
          Button("Add", systemImage: "plus") {}.labelStyle(.iconOnly).buttonBorderShape(.circle)
          Button("Large") {}.controlSize(.large)
        }
        .buttonStyle(.borderedProminent)
      }
      Specimen("Toggles") {
        Toggle("Switch", isOn: $isOn).toggleStyle(.switch)
        HStack {
          Toggle("Check box", isOn: $isOn).toggleStyle(.checkbox)
          Spacer()
          Toggle("Button", systemImage: "flag", isOn: $isOn).toggleStyle(.button)
        }
      }
      Specimen("Groups") {
        GroupBox("On board") { DisclosureGroup("Cabins") { Text("Inside, outside and deluxe") } }
        ContentUnavailableView("No Sailings", systemImage: "ferry", description: Text("Try another day."))
      }
    }
  }

  private var styles: some View {
    FlowLayout {
      Button("Plain") {}.buttonStyle(.borderless)
      Button("Bordered") {}.buttonStyle(.bordered)
      Button("Glass") {}.buttonStyle(.glass)
      Button("Tinted") {}.buttonStyle(.glassProminent)
    }
  }
}

#Preview("Buttons") { ButtonsPage() }
