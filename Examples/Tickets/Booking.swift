import Foundation

struct Booking: Decodable {
  let number: UInt32
  let locale: String
  let origin: String
  let destination: String
  let departure: Date
  let timeZone: String
  let passengers: Int
  let fare: Decimal
  let currency: String

  var digits: String { String(format: "%010u", number) }
}
