import SwiftUI

struct Ticket: View {
  let booking: Booking

  private var locale: Locale { Locale(identifier: booking.locale) }

  var body: some View {
    VStack(spacing: 0) {
      banner
      details.padding(24)
      Divider().padding(.horizontal, 24)
      stub.padding(.horizontal, 24).frame(maxHeight: .infinity)
    }
    .background(.white)
    .environment(\.locale, locale)
    .environment(\.layoutDirection, locale.language.characterDirection == .rightToLeft ? .rightToLeft : .leftToRight)
    .environment(\.timeZone, TimeZone(identifier: booking.timeZone) ?? .gmt)
  }

  private var banner: some View {
    VStack(alignment: .leading, spacing: 8) {
      Label("Ferry ticket", systemImage: "ferry.fill").font(.subheadline.weight(.medium))
      HStack {
        Text(booking.origin)
        Image(systemName: "arrow.forward").imageScale(.small)
        Text(booking.destination)
      }
      .font(.title.bold()).lineLimit(1).minimumScaleFactor(0.5)
    }
    .foregroundStyle(.white)
    .frame(maxWidth: .infinity, alignment: .leading)
    .padding(24)
    .background(LinearGradient(colors: [.indigo, .blue], startPoint: .topLeading, endPoint: .bottomTrailing))
  }

  private var details: some View {
    Grid(alignment: .leading, horizontalSpacing: 28, verticalSpacing: 4) {
      GridRow {
        Text("Departs").frame(maxWidth: .infinity, alignment: .leading)
        Text("Time")
        Text("Fare")
      }
      .font(.caption).foregroundStyle(.secondary)
      GridRow {
        Text(booking.departure, format: .dateTime.day().month().year())
        Text(booking.departure, style: .time)
        Text(booking.fare, format: .currency(code: booking.currency))
      }
      .font(.headline)
    }
  }

  private var stub: some View {
    HStack(spacing: 24) {
      VStack(alignment: .leading, spacing: 4) {
        Text("Valid for **\(booking.passengers) passengers**")
        Text("[Change your booking](https://example.com/bookings)")
      }
      .font(.footnote)
      .frame(maxWidth: .infinity, alignment: .leading)
      VStack(spacing: 4) {
        Barcode(digits: booking.digits).frame(width: 132, height: 40).environment(\.layoutDirection, .leftToRight)
        Text(booking.digits).font(.caption2.monospaced()).tracking(2)
      }
    }
  }
}
