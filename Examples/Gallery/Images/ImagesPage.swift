import SwiftUI

struct ImagesPage: View {
  var body: some View {
    Page {
      Specimen("Sizing") {
        Tiles {
          Tile("fit") { Image(.bay).resizable().scaledToFit() }
          Tile("fill") { Image(.bay).resizable().scaledToFill().frame(width: 64).clipShape(.circle) }
          Tile("tile") { Image(.drop).resizable(resizingMode: .tile).foregroundStyle(.cyan) }
          Tile("pixels") { Image(.heart).resizable().interpolation(.none).scaledToFit() }
        }
      }
      Specimen("Slicing") {
        ForEach(["Made it!", "The ferry leaves at nine, so there is time for breakfast first."], id: \.self) {
          message in
          Text(message).foregroundStyle(.white).padding(.vertical, 8).padding(.leading, 18).padding(.trailing, 14)
            .background { Image(.speech).resizable().foregroundStyle(.blue) }
        }
      }
      Specimen("A symbol set, and a colour set") {
        Label {
          Text("Kite festival")
        } icon: {
          Image(.kite)
        }.font(.title2).foregroundStyle(.neon)
      }
      Specimen("AsyncImage") {
        HStack(spacing: 12) {
          ForEach(["Bay.imageset/Bay.svg", "Missing.png"], id: \.self) { path in
            AsyncImage(url: Bundle.main.resourceURL?.appending(path: "Assets.xcassets/" + path)) { phase in
              if let image = phase.image {
                image.resizable().scaledToFill()
              } else if phase.error != nil {
                Label("Not found", systemImage: "photo.badge.exclamationmark").foregroundStyle(.secondary)
              } else {
                ProgressView()
              }
            }
            .frame(minWidth: 0, maxWidth: .infinity).frame(height: 96).background(.fill.tertiary).clipShape(
              .rect(cornerRadius: 14))
          }
        }
      }
      Specimen("ImageRenderer") {
        HStack(spacing: 16) {
          stamp
          Image(systemName: "arrow.forward").foregroundStyle(.secondary)
          if let image = ImageRenderer(content: stamp).uiImage { Image(uiImage: image).interpolation(.none) }
          Text("At one pixel a point").font(.footnote).foregroundStyle(.secondary)
        }
      }
    }
  }

  private var stamp: some View {
    Label("Paid", systemImage: "checkmark.seal.fill").bold().foregroundStyle(.white).padding(10).background(
      .green.gradient, in: .capsule)
  }
}

#Preview("Images") { ImagesPage() }
