import MartletGTK
import SwiftUI

// A GTK app with a SwiftUI panel in it, and a GTK widget in that. All three show one model.

let model: Thermostat = Thermostat()
let application: UnsafeMutablePointer<GtkApplication> = gtk_application_new(nil, G_APPLICATION_DEFAULT_FLAGS)

connectSignal("activate", of: application) {
  let (window, column): (Widget, Widget) = (
    gtk_application_window_new(application), gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
  )
  let button: Widget = gtk_button_new_with_label("Warmer")
  connectSignal("clicked", of: button) { model.degrees = min(model.degrees + 1, 30) }
  let header: Widget = gtk_header_bar_new()
  gtk_header_bar_pack_start(OpaquePointer(header), button)
  gtk_box_append(column.cast(), makeHostingWidget { Panel(model: model) })
  gtk_window_set_titlebar(window.cast(), header)
  gtk_window_set_title(window.cast(), "Thermostat")
  gtk_window_set_child(window.cast(), column)
  gtk_window_present(window.cast())
}

exit(g_application_run(application.cast(), 0, nil))
