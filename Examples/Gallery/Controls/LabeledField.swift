import Martlet
import SwiftUI

/// A text field as a design system would have it: any header, over a box that lights up with the focus.
struct LabeledField<Header: View>: View {
  @Binding private var text: String
  private let prompt: LocalizedStringKey
  private let problem: LocalizedStringKey?
  private let header: Header

  init(
    text: Binding<String>, prompt: LocalizedStringKey, problem: LocalizedStringKey? = nil,
    @ViewBuilder header: () -> Header
  ) {
    (_text, self.prompt, self.problem, self.header) = (text, prompt, problem, header())
  }

  var body: some View {
    TextField(text: $text, prompt: Text(prompt)) { header }.textFieldStyle(BoxedStyle(problem: problem))
  }
}

extension LabeledField where Header == Text {
  init(
    _ title: LocalizedStringKey, text: Binding<String>, prompt: LocalizedStringKey, problem: LocalizedStringKey? = nil
  ) {
    self.init(text: text, prompt: prompt, problem: problem) { Text(title) }
  }
}

extension LabeledField where Header == Label<Text, Image> {
  init(
    _ title: LocalizedStringKey, systemImage: String, text: Binding<String>, prompt: LocalizedStringKey,
    problem: LocalizedStringKey? = nil
  ) {
    self.init(text: text, prompt: prompt, problem: problem) { Label(title, systemImage: systemImage) }
  }
}

private struct BoxedStyle: CustomTextFieldStyle {
  let problem: LocalizedStringKey?

  func makeBody(configuration: Configuration) -> some View {
    let accent: Color? = problem != nil ? .red : configuration.isFocused ? .accentColor : nil
    VStack(alignment: .leading, spacing: 5) {
      configuration.label.font(.subheadline.weight(.medium)).foregroundStyle(accent ?? .secondary)
      configuration.field.padding(12).background {
        RoundedRectangle(cornerRadius: 12).fill(Color.primary.opacity(0.05)).strokeBorder(
          accent ?? .clear, lineWidth: 1.5)
      }
      if let problem { Text(problem).font(.footnote).foregroundStyle(.red) }
    }
    .animation(.snappy, value: accent)
  }
}
