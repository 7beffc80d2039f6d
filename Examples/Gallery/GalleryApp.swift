import SwiftUI

@main struct GalleryApp: App {
  var body: some Scene {
    WindowGroup("Gallery") { Contents() }
  }
}

struct Contents: View {
  var body: some View {
    NavigationStack {
      List {
        Section("Text") {
          entry("Rich Text", symbol: "bold") { RichTextPage() }
          entry("Fonts", symbol: "textformat") { FontsPage() }
          entry("Fitting", symbol: "text.alignleft") { FittingPage() }
          entry("Scripts", symbol: "globe") { ScriptsPage() }
          entry("Localization", symbol: "quote.bubble") { LocalizationPage() }
          entry("Live Dates", symbol: "timer") { LiveDatesPage() }
          entry("Effects", symbol: "sparkles") { TextEffectsPage() }
        }
      }
      .navigationTitle("Gallery")
    }
  }

  private func entry(_ title: LocalizedStringKey, symbol: String, @ViewBuilder page: () -> some View) -> some View {
    NavigationLink(destination: page().navigationTitle(title)) { Label(title, systemImage: symbol) }
  }
}
