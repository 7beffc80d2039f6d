import SwiftUI

struct FieldsPage: View {
  @State private var name: String = ""
  @State private var email: String = "purser@"
  @State private var cabin: String = "214"
  @State private var code: String = "harbour"
  @State private var budget: Decimal = 250
  @State private var wishes: String = ""
  @State private var diary: String = "Left Oban at nine, in a flat calm.\nوصلنا إلى Tobermory قبل الغروب."

  var body: some View {
    Page {
      Specimen("A design system’s field") {
        LabeledField("Name", text: $name, prompt: "As in your passport")
        LabeledField(
          "Email", systemImage: "envelope", text: $email, prompt: "For your tickets",
          problem: email.hasSuffix("@") ? "That address is not complete." : nil)
        LabeledField(text: $cabin, prompt: "Number") { Text("Cabin \(Text("optional").foregroundStyle(.tertiary))") }
      }
      Specimen("Fields") {
        SecureField("Booking code", text: $code)
        TextField("Budget", value: $budget, format: .currency(code: "EUR"))
        TextField("Wishes", text: $wishes, axis: .vertical).lineLimit(2...5)
        TextField("Ship", text: .constant("Isle of Mull")).disabled(true)
      }
      .textFieldStyle(.roundedBorder)
      Specimen("Editor") { TextEditor(text: $diary).frame(height: 110).accessibilityLabel("Diary") }
    }
  }
}

#Preview("Fields") { FieldsPage() }
