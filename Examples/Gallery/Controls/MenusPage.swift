import SwiftUI

struct MenusPage: View {
  @State private var showsAlert: Bool = false
  @State private var showsDialog: Bool = false
  @State private var showsPopover: Bool = false
  @State private var isPinned: Bool = true
  @State private var name: String = ""

  var body: some View {
    Page {
      Specimen("Menus") {
        Menu("Booking", systemImage: "ellipsis.circle") { items }
        Text("Right-click this line").contextMenu { items }
      }
      Specimen("Presentations") {
        Button("Alert") { showsAlert = true }.keyboardShortcut("r")
          .alert("Rename Booking", isPresented: $showsAlert) {
            TextField("Name", text: $name)
            Button("Save") {}.keyboardShortcut(.defaultAction)
            Button("Cancel", role: .cancel) {}
          } message: {
            Text("The name is shown on your tickets.")
          }
        Button("Dialog") { showsDialog = true }
          .confirmationDialog("Give up your cabin?", isPresented: $showsDialog, titleVisibility: .visible) {
            Button("Give It Up", role: .destructive) {}
            Button("Change the Date") {}
          }
        Button("Popover") { showsPopover = true }.popover(isPresented: $showsPopover) {
          Text("Boarding closes at 8:40.").padding()
        }
      }
      .buttonStyle(.bordered)
    }
  }

  @ViewBuilder private var items: some View {
    Section {
      Button("Rename", systemImage: "pencil") { showsAlert = true }
      Toggle("Pinned", isOn: $isPinned)
      Menu("Send", systemImage: "paperplane") {
        Button("As Mail", systemImage: "envelope") {}
        Button("To a Printer", systemImage: "printer") {}.disabled(true)
      }
    }
    Button("Delete", systemImage: "trash", role: .destructive) { showsDialog = true }
  }
}

#Preview("Menus") { MenusPage() }
