import SwiftUI

struct PickersPage: View {
  @State private var departure: Date = Date(timeIntervalSince1970: 1_815_032_400)
  @State private var flag: Color = .teal
  @State private var deck: Int = 4

  var body: some View {
    Form {
      Section {
        DatePicker("Leaves", selection: $departure)
        ColorPicker("Flag", selection: $flag)
        DatePicker("Arrives", selection: $departure, displayedComponents: .date).disabled(true)
      }
      Section("Calendar") {
        DatePicker("Day", selection: $departure, displayedComponents: .date).datePickerStyle(.graphical)
      }
      Section("Wheels") {
        Picker("Deck", selection: $deck) { ForEach(1...12, id: \.self) { Text("Deck \($0)") } }.pickerStyle(.wheel)
        DatePicker("Day", selection: $departure, displayedComponents: .date).datePickerStyle(.wheel).labelsHidden()
      }
    }
    .formStyle(.grouped)
  }
}

#Preview("Pickers") { PickersPage() }
