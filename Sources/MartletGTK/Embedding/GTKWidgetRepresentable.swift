import CGTK
import MartletControls

/// A view that is a GTK widget. The widget is drawn over the other views, and is hidden while something covers it.
@MainActor @preconcurrency public protocol GTKWidgetRepresentable: View where Body == AnyView {
  /// The type of an object that lives as long as the widget, and passes its signals on.
  associatedtype Coordinator = Void
  /// What the methods are told.
  typealias Context = GTKWidgetRepresentableContext<Self>

  /// Makes the coordinator, before the widget.
  func makeCoordinator() -> Coordinator
  /// Makes the widget, once.
  func makeWidget(context: Context) -> UnsafeMutablePointer<GtkWidget>
  /// Brings the widget up to date. It runs again when anything that it reads changes.
  func updateWidget(_ widget: UnsafeMutablePointer<GtkWidget>, context: Context)
  /// The size to have, or nil for the widget's natural size, or all that is offered along an axis that it expands on.
  func sizeThatFits(_ proposal: ProposedViewSize, widget: UnsafeMutablePointer<GtkWidget>, context: Context) -> CGSize?
  /// Runs before the widget is let go.
  static func dismantleWidget(_ widget: UnsafeMutablePointer<GtkWidget>, coordinator: Coordinator)
}

/// What a representable's methods are told.
@MainActor public struct GTKWidgetRepresentableContext<Representable: GTKWidgetRepresentable> {
  /// The object that `makeCoordinator` made.
  public let coordinator: Representable.Coordinator
  /// The view's environment.
  public let environment: EnvironmentValues
}

extension GTKWidgetRepresentable {
  public var body: AnyView { AnyView(GuestView(representable: self)) }
  public func makeCoordinator() where Coordinator == Void {}
  public func sizeThatFits(_ proposal: ProposedViewSize, widget: UnsafeMutablePointer<GtkWidget>, context: Context)
    -> CGSize?
  { nil }
  public static func dismantleWidget(_ widget: UnsafeMutablePointer<GtkWidget>, coordinator: Coordinator) {}
}

private struct GuestView<Representable: GTKWidgetRepresentable>: View {
  private final class Storage {
    var made: (guest: GuestWidget, coordinator: Representable.Coordinator)?
  }

  let representable: Representable
  @State private var storage: Storage = Storage()
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    // With no display there can be no widget.
    if gtk_is_initialized() != 0 {
      live
    } else {
      Rectangle().fill(.quaternary).accessibilityLabel(Text(verbatim: "\(Representable.self)"))
    }
  }

  private var live: some View {
    let coordinator: Representable.Coordinator = storage.made?.coordinator ?? representable.makeCoordinator()
    let context: Representable.Context = .init(coordinator: coordinator, environment: environment)
    let guest: GuestWidget = storage.made?.guest ?? GuestWidget(representable.makeWidget(context: context))
    storage.made = (guest, coordinator)
    gtk_widget_set_sensitive(guest.box, environment.isEnabled ? 1 : 0)
    representable.updateWidget(guest.widget, context: context)
    return ForeignView(guest) { [representable] in
      representable.sizeThatFits($0, widget: guest.widget, context: context) ?? guest.size(for: $0)
    }
    .interaction { ($0.onFocus, $0.focusesOnClick) = (guest.focusChanged, true) }
    .onRemoval {
      Representable.dismantleWidget(guest.widget, coordinator: coordinator)
      guest.remove()
    }
  }
}

/// A widget of the app's own, in a box that clips it.
@MainActor final class GuestWidget {
  let widget: Widget
  let box: Widget = martlet_widget_new(GuestWidget.boxType)

  private static let boxType: GType = Widget.containerType(named: "MartletGuest")

  init(_ widget: Widget) {
    self.widget = widget
    WidgetTheme.load()
    g_object_ref_sink(box)
    gtk_widget_set_overflow(box, GTK_OVERFLOW_HIDDEN)
    gtk_widget_set_parent(widget, box)
  }

  isolated deinit {
    gtk_widget_unparent(widget)
    g_object_unref(box)
  }

  func remove() { gtk_widget_unparent(box) }

  func size(for proposal: ProposedViewSize) -> CGSize {
    func length(_ axis: GtkOrientation, offered: CGFloat?, across: Int32) -> CGFloat {
      let (minimum, natural): (Int32, Int32) = widget.measure(axis, for: across)
      let largest: CGFloat = gtk_widget_compute_expand(widget, axis) != 0 ? .infinity : CGFloat(natural)
      return max(CGFloat(minimum), min(offered ?? CGFloat(natural), largest))
    }
    let width: CGFloat = length(GTK_ORIENTATION_HORIZONTAL, offered: proposal.width, across: -1)
    return CGSize(
      width: width, height: length(GTK_ORIENTATION_VERTICAL, offered: proposal.height, across: Int32(min(width, 1e6))))
  }

  func place(in parent: Widget, at frame: Bounds, showing visible: Bounds) {
    if gtk_widget_get_parent(box) == nil { gtk_widget_set_parent(box, parent) }
    gtk_widget_set_child_visible(box, visible.isEmpty ? 0 : 1)
    guard !visible.isEmpty else { return }
    box.allocate(visible)
    widget.allocate(frame.offset(by: CGPoint(x: -visible.minX, y: -visible.minY)))
  }

  func focusChanged(to focus: Focus) {
    if focus == .keyboard { gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD) }
    if focus == .none, gtk_widget_get_focus_child(box) != nil, let parent = gtk_widget_get_parent(box) {
      gtk_widget_grab_focus(parent)
    }
  }
}
