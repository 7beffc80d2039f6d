import SwiftUI

/// A picture that covers whatever space it is given.
struct TripPicture: View {
  let name: String
  var photo: Data?

  var body: some View {
    Color.clear.overlay {
      if let image = photo.flatMap(UIImage.init(data:)) {
        Image(uiImage: image).resizable().scaledToFill().accessibilityHidden(true)
      } else {
        Image(decorative: name).resizable().scaledToFill()
      }
    }
    .clipped()
  }
}

extension TripPicture {
  init(of trip: Trip) { self.init(name: trip.picture, photo: trip.photo) }
}

/// Darkens the foot of a picture, so that white text reads on it.
struct Scrim: View {
  var body: some View {
    LinearGradient(
      colors: [.clear, .black.opacity(0.12), .black.opacity(0.55)], startPoint: UnitPoint(x: 0.5, y: 0.4),
      endPoint: .bottom)
  }
}

struct TripCard: View {
  let route: TripRoute

  private var trip: Trip { route.trip }

  var body: some View {
    VStack(alignment: .leading, spacing: 8) {
      TripPicture(of: trip)
        .frame(height: 156)
        .overlay(alignment: .topTrailing) { ActivityCount(trip: trip).padding(8) }
        .origin(of: route, cornerRadius: 20)
      Text(trip.name).font(.subheadline.weight(.medium)).fixedSize(horizontal: false, vertical: true).padding(
        .horizontal, 2)
    }
  }
}

struct WideCard: View {
  let route: TripRoute

  private var trip: Trip { route.trip }

  var body: some View {
    TripPicture(of: trip)
      .aspectRatio(1.4, contentMode: .fit)
      .overlay { Scrim() }
      .overlay(alignment: .bottomLeading) { caption }
      .overlay(alignment: .topTrailing) { ActivityCount(trip: trip).padding(12) }
      .origin(of: route, cornerRadius: 26)
  }

  private var caption: some View {
    VStack(alignment: .leading, spacing: 2) {
      Text(trip.name).font(.title2.bold()).fontWidth(.expanded).minimumScaleFactor(0.7)
      ViewThatFits(in: .horizontal) {
        HStack(alignment: .firstTextBaseline) {
          Text(trip.subtitle).layoutPriority(1)
          Spacer()
          Text(trip.created, format: .dateTime.day().month()).opacity(0.8)
        }
        Text(trip.subtitle)
      }
      .font(.subheadline)
    }
    .lineLimit(1).foregroundStyle(.white).padding(18)
    .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
  }
}

private struct ActivityCount: View {
  let trip: Trip

  var body: some View {
    if !trip.activities.isEmpty {
      HStack(spacing: 4) {
        Image(systemName: trip.isFinished ? "checkmark" : "checklist")
        Text("\(trip.activities.count)")
      }
      .font(.caption.weight(.semibold).width(.condensed)).foregroundStyle(.white)
      .padding(.horizontal, 8).padding(.vertical, 5)
      .background(.black.opacity(0.32), in: .capsule)
      .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
      .accessibilityElement()
      .accessibilityLabel("^[\(trip.activities.count) activity](inflect: true)")
    }
  }
}

struct CardButtonStyle: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.label.scaleEffect(configuration.isPressed ? 0.97 : 1).animation(
      .snappy(duration: 0.25), value: configuration.isPressed)
  }
}

#Preview("Cards") {
  @Previewable @Namespace var origin: Namespace.ID
  let route: TripRoute = TripRoute(trip: Trip.samples()[0], origin: origin)
  VStack(alignment: .leading, spacing: 24) {
    WideCard(route: route)
    TripCard(route: route).frame(width: 148)
  }
  .padding()
}
