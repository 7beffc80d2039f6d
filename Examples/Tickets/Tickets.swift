import Martlet
import SwiftUI

/// Turns bookings into a PDF with a ticket for each, in its own language. It needs no display.
@main enum Tickets {
  static func main() {
    let arguments: [String] = Array(CommandLine.arguments.dropFirst())
    guard arguments.count == 2 else { fail("usage: martlet run Examples/Tickets -- BOOKINGS.json TICKETS.pdf") }
    let (input, output): (String, String) = (arguments[0], arguments[1])

    let pdf: PDFRenderer = PDFRenderer(pageSize: CGSize(width: 420, height: 298), title: "Ferry tickets")
    for booking in bookings(in: input) { pdf.addPage { Ticket(booking: booking) } }
    do { try pdf.finish().write(to: URL(fileURLWithPath: output)) } catch {
      fail("\(output): \(error.localizedDescription)")
    }
    print("Wrote \(pdf.pageCount) tickets to \(output)")
  }

  private static func bookings(in path: String) -> [Booking] {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    do { return try decoder.decode([Booking].self, from: Data(contentsOf: URL(fileURLWithPath: path))) } catch {
      fail("\(path): \(error)")
    }
  }

  private static func fail(_ message: String) -> Never {
    FileHandle.standardError.write(Data((message + "\n").utf8))
    exit(1)
  }
}
