import MartletGTK
import SwiftUI

typealias Widget = UnsafeMutablePointer<GtkWidget>

extension UnsafeMutablePointer {
  /// The same GObject as one of its other classes.
  func cast<Other>() -> UnsafeMutablePointer<Other> {
    UnsafeMutableRawPointer(self).assumingMemoryBound(to: Other.self)
  }
}

@Observable final class Thermostat {
  var degrees: Double = 19
}

struct Panel: View {
  @Bindable var model: Thermostat

  var body: some View {
    VStack(spacing: 14) {
      Text("\(Int(model.degrees))°").font(.system(size: 64, weight: .semibold, design: .rounded))
        .foregroundStyle((model.degrees > 21 ? Color.orange : .teal).gradient)
      Slider(value: $model.degrees, in: 10...30, step: 1).frame(minWidth: 260)
      SpinButton(value: $model.degrees)
      if model.degrees > 24 { Label("That will be expensive.", systemImage: "flame").foregroundStyle(.secondary) }
    }
    .padding(24)
  }
}

struct SpinButton: GTKWidgetRepresentable {
  @Binding var value: Double

  /// Holds the latest binding, for the signal's handler.
  final class Coordinator {
    var value: Binding<Double>?
  }

  func makeCoordinator() -> Coordinator { Coordinator() }

  func makeWidget(context: Context) -> Widget {
    let (widget, coordinator): (Widget, Coordinator) = (gtk_spin_button_new_with_range(10, 30, 1), context.coordinator)
    connectSignal("value-changed", of: widget) {
      coordinator.value?.wrappedValue = gtk_spin_button_get_value(OpaquePointer(widget))
    }
    return widget
  }

  func updateWidget(_ widget: Widget, context: Context) {
    context.coordinator.value = $value
    gtk_spin_button_set_value(OpaquePointer(widget), value)
  }
}
