import MartletCore

/// A height that a sheet rests at.
public struct PresentationDetent: Hashable, Sendable {
  private let fraction: CGFloat
  private var points: CGFloat = 0

  /// About half of the window, and all of it.
  public static let medium: Self = Self(fraction: 0.55), large: Self = Self(fraction: 1)
  /// A share of the largest height.
  public static func fraction(_ fraction: CGFloat) -> Self { Self(fraction: fraction) }
  /// A height in points.
  public static func height(_ height: CGFloat) -> Self { Self(fraction: 0, points: height) }

  func height(within largest: CGFloat) -> CGFloat { max(0, min(largest, largest * fraction + points)) }
}

/// Whether what is behind a sheet can be used.
public struct PresentationBackgroundInteraction: Equatable, Sendable {
  let limit: PresentationDetent?

  /// It cannot.
  public static let automatic: Self = Self(limit: nil), disabled: Self = automatic
  /// It can.
  public static let enabled: Self = Self(limit: .large)
  /// It can, while the sheet is no taller than a detent.
  public static func enabled(upThrough detent: PresentationDetent) -> Self { Self(limit: detent) }
}

/// What a presentation becomes in a narrow window. Popovers stay popovers, unless this says otherwise.
public enum PresentationAdaptation: Sendable {
  case automatic, none, popover, sheet, fullScreenCover
}

/// What the views on a sheet ask of it.
struct SheetOptions {
  var detents: Set<PresentationDetent>?
  var selection: Binding<PresentationDetent>?
  var indicator: Visibility?
  var background: AnyView?
  var cornerRadius: CGFloat?
  var interaction: PresentationBackgroundInteraction?
  var adaptation: PresentationAdaptation?
  var sizing: PresentationSizing?
  var blocksDismissal: Bool = false

  func merging(_ next: SheetOptions) -> SheetOptions {
    SheetOptions(
      detents: detents ?? next.detents, selection: selection ?? next.selection, indicator: indicator ?? next.indicator,
      background: background ?? next.background,
      cornerRadius: cornerRadius ?? next.cornerRadius, interaction: interaction ?? next.interaction,
      adaptation: adaptation ?? next.adaptation, sizing: sizing ?? next.sizing,
      blocksDismissal: blocksDismissal || next.blocksDismissal)
  }
}

/// What a presentation's content and the layer that shows it share.
@Observable @MainActor final class SheetState {
  let requests: Registry<SheetOptions> = Registry()
  let zoom: ZoomLink = ZoomLink()
  /// Whether it rests below its full height.
  var isSmall: Bool = false
  var isModal: Bool = true
  var fittedSize: CGSize?

  var options: SheetOptions { requests.values.reduce(SheetOptions()) { $0.merging($1) } }
}

extension EnvironmentValues {
  @Entry var sheetState: SheetState? = nil
  fileprivate var sheetOptions: Registry<SheetOptions>? { sheetState?.requests }
}

extension View {
  /// Sets the size of the sheet that this view is in, where that floats in a wide window.
  public func presentationSizing(_ sizing: PresentationSizing) -> some View {
    sheetOptions(SheetOptions(sizing: sizing))
  }

  /// A drag on a scroll view in a sheet scrolls it, and the rest of the sheet resizes it.
  public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View { self }

  private func sheetOptions(_ options: SheetOptions) -> some View { register(options, in: \.sheetOptions) }

  /// Sets the heights that this view's sheet rests at. It opens at the selection, or else at the lowest.
  public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>? = nil)
    -> some View
  {
    sheetOptions(SheetOptions(detents: detents, selection: selection))
  }

  /// Sets whether this view's sheet has a grabber. By default it has one if it has several detents.
  public func presentationDragIndicator(_ visibility: Visibility) -> some View {
    sheetOptions(SheetOptions(indicator: visibility))
  }

  /// Fills this view's sheet or cover with a style.
  public func presentationBackground(_ style: some ShapeStyle) -> some View {
    presentationBackground { Rectangle().fill(style) }
  }

  /// Puts a view behind the content of this view's sheet or cover.
  public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View
  {
    sheetOptions(
      SheetOptions(
        background: AnyView(
          ZStack(content: content).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment))))
  }

  /// Sets the radius of the corners of this view's sheet.
  public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
    sheetOptions(SheetOptions(cornerRadius: cornerRadius))
  }

  /// Sets whether what is behind this view's sheet can be used.
  public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
    sheetOptions(SheetOptions(interaction: interaction))
  }

  /// Sets what this view's popover or sheet becomes in a narrow window.
  public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
    sheetOptions(SheetOptions(adaptation: adaptation))
  }

  /// Keeps this view's sheet or popover from being closed by a drag, a click outside it, or Escape.
  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    sheetOptions(SheetOptions(blocksDismissal: isDisabled))
  }
}

/// The size of a sheet that floats.
public enum PresentationSizing: Sendable {
  /// As `fitted` on macOS, and as `form` on iOS.
  case automatic
  /// The usual size.
  case form
  /// Larger, for reading.
  case page
  /// That of its content.
  case fitted

  /// The content's size, if that is to count on any axis.
  public func fitted(horizontal: Bool, vertical: Bool) -> Self { horizontal || vertical ? .fitted : self }
}

/// What a drag on a scroll view in a sheet does first.
public struct PresentationContentInteraction: Equatable, Sendable {
  /// It scrolls.
  public static let automatic: Self = Self(), scrolls: Self = Self()

  @available(*, unavailable, message: "A drag on a scroll view always scrolls it. The rest of the sheet resizes it.")
  public static var resizes: Self { Self() }
}

extension SheetState {
  func size(usual: CGSize) -> CGSize {
    options.sizing == .page ? CGSize(width: 820, height: 1100) : options.sizing == .form ? usual : fittedSize ?? usual
  }
}
