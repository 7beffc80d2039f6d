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
        Section("Controls") {
          entry("Buttons", symbol: "button.horizontal") { ButtonsPage() }
          entry("Values", symbol: "slider.horizontal.3") { ValuesPage() }
          entry("Menus and Alerts", symbol: "filemenu.and.selection") { MenusPage() }
          entry("Gestures", symbol: "hand.draw") { GesturesPage() }
          entry("Dates and Colours", symbol: "calendar") { PickersPage() }
          entry("Indicators", symbol: "gauge.with.needle") { IndicatorsPage() }
          entry("Fields", symbol: "character.cursor.ibeam") { FieldsPage() }
          entry("Form", symbol: "checklist") { FormPage() }
        }
        Section("Lists and Navigation") {
          entry("Rows", symbol: "list.bullet") { RowsPage() }
          entry("Table", symbol: "tablecells") { TablePage() }
          entry("Presentations", symbol: "rectangle.stack") { PresentationsPage() }
        }
        Section("Motion") {
          entry("Animators", symbol: "circle.dotted") { AnimatorsPage() }
          entry("Transitions", symbol: "rectangle.2.swap") { TransitionsPage() }
          entry("Symbol Effects", symbol: "bell.badge") { SymbolEffectsPage() }
          entry("Scrolling", symbol: "arrow.left.and.right") { ScrollingPage() }
        }
        Section("Text") {
          entry("Rich Text", symbol: "bold") { RichTextPage() }
          entry("Fonts", symbol: "textformat") { FontsPage() }
          entry("Fitting", symbol: "text.alignleft") { FittingPage() }
          entry("Scripts", symbol: "globe") { ScriptsPage() }
          entry("Localization", symbol: "quote.bubble") { LocalizationPage() }
          entry("Live Dates", symbol: "timer") { LiveDatesPage() }
          entry("Effects", symbol: "sparkles") { TextEffectsPage() }
        }
        Section("Layout") {
          entry("Containers", symbol: "rectangle.3.group") { LayoutPage() }
          entry("Lazy Views", symbol: "square.grid.3x3") { LazyPage() }
        }
        Section("Drawing") {
          entry("Shapes", symbol: "square.on.circle") { ShapesPage() }
          entry("Styles", symbol: "paintpalette") { StylesPage() }
          entry("Glass", symbol: "drop") { GlassPage() }
          entry("Filters", symbol: "camera.filters") { EffectsPage() }
          entry("Canvas", symbol: "scribble") { CanvasPage() }
          entry("Charts", symbol: "chart.bar") { ChartsPage() }
        }
        Section("Images") {
          entry("Pictures", symbol: "photo") { ImagesPage() }
          entry("Symbols", symbol: "star.circle") { SymbolsPage() }
        }
      }
      .navigationTitle("Gallery")
    }
  }

  private func entry(_ title: LocalizedStringKey, symbol: String, @ViewBuilder page: () -> some View) -> some View {
    NavigationLink(destination: page().navigationTitle(title)) { Label(title, systemImage: symbol) }
  }
}
