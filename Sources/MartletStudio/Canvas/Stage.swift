import MartletCore
import MartletRequests
import SwiftUI

/// Shows the preview's picture, as large as fits, and sends it what the person does.
struct Stage: View {
  let canvas: CanvasModel
  @Environment(Studio.self) private var studio: Studio
  @Environment(\.displayScale) private var displayScale: CGFloat

  var body: some View {
    GeometryReader { room in
      if let (image, size) = canvas.picture {
        let fit: CGFloat = min(1, (room.size.width - 40) / size.width, (room.size.height - 40) / size.height)
        let zoom: CGFloat = max(0.1, fit)
        image.resizable().frame(width: size.width * zoom, height: size.height * zoom)
          .overlay { if studio.wantsViews { Selector(zoom: zoom) } else { InputRelay(zoom: zoom) } }
          .clipShape(.rect(cornerRadius: 10)).background {
            Color.white.clipShape(.rect(cornerRadius: 10)).shadow(color: .black.opacity(0.2), radius: 10, y: 3)
          }
          .accessibilityElement().accessibilityLabel("Preview").accessibilityAddTraits(.isImage)
          .frame(maxWidth: .infinity, maxHeight: .infinity)
          // Shrunk from twice the pixels, it stays sharp and keeps its hairlines.
          .onChange(of: zoom < 1 ? max(2, displayScale) : displayScale, initial: true) { canvas.scale = $1 }
      }
    }
    .background(Color.primary.opacity(0.06))
  }
}

extension CGPoint {
  fileprivate func divided(by zoom: CGFloat) -> CGPoint { CGPoint(x: x / zoom, y: y / zoom) }
}

private struct InputRelay: View {
  private final class Pointer {
    var place: CGPoint = .zero
    var isDown: Bool = false
  }

  let zoom: CGFloat
  @State private var pointer: Pointer = Pointer()
  @Environment(Studio.self) private var studio: Studio

  var body: some View {
    let send: (ToApp) -> Void = studio.session.send
    Color.clear.contentShape(Rectangle())
      .interaction {
        $0.onDrag = { point in
          pointer.place = point?.divided(by: zoom) ?? pointer.place
          let isDown: Bool = point != nil
          send(
            exchange(&pointer.isDown, with: isDown) == isDown
              ? .pointer(pointer.place) : .button(isDown: isDown, at: pointer.place))
        }
        $0.onSecondaryClick = { send(.secondaryClick($0.divided(by: zoom))) }
        $0.onWheel = { distance, axis in
          send(
            .scroll(by: axis == .vertical ? CGPoint(x: 0, y: distance) : CGPoint(x: distance, y: 0), at: pointer.place))
          return true
        }
        $0.onKey = {
          send(.key(name: $0.name, modifiers: $0.modifiers.rawValue, text: ""))
          return true
        }
        ($0.onFocus, $0.focusesOnClick) = ({ _ in }, true)
      }
      .onKeyPress { press in
        let isText: Bool = press.characters.unicodeScalars.allSatisfy {
          ![.control, .privateUse].contains($0.properties.generalCategory)
        }
        guard isText, press.modifiers.isSubset(of: .shift) else { return .ignored }
        send(
          .key(
            name: press.characters == " " ? "space" : press.characters.lowercased(), modifiers: 0,
            text: press.characters))
        return .handled
      }
      .onContinuousHover { phase in
        guard !pointer.isDown else { return }
        guard case .active(let point) = phase else { return send(.pointer(nil)) }
        pointer.place = point.divided(by: zoom)
        send(.pointer(pointer.place))
      }
  }
}

/// Outlines the view under the pointer, and chooses it on a click.
private struct Selector: View {
  let zoom: CGFloat
  @State private var hovered: CGRect?
  @Environment(Studio.self) private var studio: Studio

  var body: some View {
    Color.clear.contentShape(Rectangle())
      .overlay {
        outline(hovered).opacity(0.45)
        outline(studio.chosen?.view.frame)
      }
      .onContinuousHover { phase in
        hovered =
          if case .active(let point) = phase { studio.outline.entry(at: point.divided(by: zoom))?.view.frame } else {
            nil
          }
      }
      .onTapGesture { point in
        let entry: Outline.Entry? = studio.outline.entry(at: point.divided(by: zoom))
        studio.chosenID = entry?.id
        if let written = entry?.written { Editor.open(written) }
      }
  }

  private func outline(_ frame: CGRect?) -> some View {
    Path((frame ?? .zero).applying(CGAffineTransform(scaleX: zoom, y: zoom))).fill(Color.highlight.opacity(0.12))
      .stroke(Color.highlight, lineWidth: frame == nil ? 0 : 2).allowsHitTesting(false)
  }
}
