import SwiftUI

/// A grouped list on iOS, and two columns on macOS.
struct FormPage: View {
  @State private var name: String = "Isle of Mull"
  @State private var decks: Int = 4
  @State private var speed: Double = 0.4
  @State private var kind: String = "Ferry"
  @State private var takesCars: Bool = true

  var body: some View {
    Form {
      Section("Ship") { controls }
      Section("Disabled") { controls.disabled(true) }
    }
    #if os(macOS)
      .padding(24).frame(maxWidth: 460)
    #endif
  }

  @ViewBuilder private var controls: some View {
    TextField("Name", text: $name)
    Picker("Kind", selection: $kind) { ForEach(["Ferry", "Liner"], id: \.self) { Text($0) } }
    Stepper("Decks: \(decks)", value: $decks, in: 1...12)
    Slider(value: $speed) { Text("Speed") }
    Toggle("Takes cars", isOn: $takesCars)
    Button("Launch") { speed = 1 }
  }
}

#Preview("Form") { FormPage() }
