import Foundation
import Testing

extension EndToEnd {
  struct ExampleTests {
    private let gallery = repository.appendingPathComponent("Examples/Gallery").path

    @Test func ticketsComeOutInTheirOwnLanguages() throws {
      let (tickets, folder) = (repository.appendingPathComponent("Examples/Tickets").path, try Scratch())
      let result = try run([martlet, "run", tickets, "--", tickets + "/bookings.json", folder.path("t.pdf")])
      try #require(result.status == 0, "\(result.errors)")
      let pages = try run(["pdftotext", folder.path("t.pdf"), "-"]).output.split(separator: "\u{C}")
      try #require(pages.count == 5)
      for (page, text) in zip(pages, ["Valid for 1 passenger", "212,50", "3 juil. 2027", "2027年10月9日", "0040718269"]) {
        #expect(page.contains(text))
      }
    }

    @Test(arguments: ["Layout", "Shapes", "Styles", "Glass", "Filters", "Canvas", "Images", "Symbols"])
    func aGalleryPageLooksTheSameInEveryFormat(page: String) throws {
      let folder = try Scratch()
      let result = try run(
        [martlet, "render", gallery, "--preview", page, "-o", "a.png", "-o", "a.pdf", "-o", "a.svg"], in: folder.path())
      try #require(result.status == 0 && result.errors == "", "\(result.errors)")
      try run(["pdftoppm", "-r", "144", "-singlefile", "-png", "a.pdf", "pdf"], in: folder.path())
      try run(["rsvg-convert", "--zoom", "2", "a.svg", "-o", "svg.png"], in: folder.path())
      for other in ["pdf.png", "svg.png"] {
        // Small, so that each program's antialiasing does not count.
        let measure = [
          "convert", "a.png", other, "-scale", "34x73!", "-compose", "difference", "-composite", "-alpha", "off",
          "-format", "%[fx:max(maxima.r,max(maxima.g,maxima.b))]", "info:",
        ]
        #expect(try #require(Double(run(measure, in: folder.path()).output)) < 0.15, "\(other)")
      }
    }
  }
}
