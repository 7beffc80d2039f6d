import SwiftUI

struct ValuesPage: View {
  @State private var passengers: Int = 2
  @State private var hours: Double = 3
  @State private var deck: String = "Upper"

  var body: some View {
    Form {
      Section {
        Stepper("^[\(passengers) passenger](inflect: true)", value: $passengers, in: 1...9)
        LabeledContent("Longest crossing", value: Duration.seconds(hours * 3600), format: .units(allowed: [.hours]))
        Slider(value: $hours, in: 1...8, step: 1) {
          Text("Hours")
        } minimumValueLabel: {
          Image(systemName: "hare")
        } maximumValueLabel: {
          Image(systemName: "tortoise")
        }
      }
      Section {
        picker("Segments").pickerStyle(.segmented)
        picker("Menu")
        picker("Link").pickerStyle(.navigationLink)
        picker("Radio").pickerStyle(.radioGroup)
      }
      picker("Inline").pickerStyle(.inline)
    }
    .formStyle(.grouped)
  }

  private func picker(_ title: LocalizedStringKey) -> some View {
    Picker(title, selection: $deck) { ForEach(["Lower", "Middle", "Upper"], id: \.self) { Text($0) } }
  }
}

#Preview("Values") { NavigationStack { ValuesPage() } }
