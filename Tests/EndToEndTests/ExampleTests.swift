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

    @Test func aFilmPlaysFromTheFirstPictureToTheLast() throws {
      let folder = try Scratch()
      let steps = ["shot first.png", "tap Cherry Blossoms", "tap Soak in an onsen"].flatMap { ["--step", $0] }
      let result = try run(
        [martlet, "render", wishlist, "--scale", "0.5", "--fps", "20", "-o", "a.apng", "-o", "last.png"] + steps,
        in: folder.path())
      try #require(result.status == 0, "\(result.errors)")
      let check = """
        from PIL import Image, ImageSequence
        frames = [(f.convert("RGB").tobytes(), f.info["duration"]) for f in ImageSequence.Iterator(Image.open("a.apng"))]
        ends = [Image.open(name).convert("RGB").tobytes() for name in ("first.png", "last.png")]
        print([frames[0][0], frames[-1][0]] == ends, len(frames) > 15, min(f[1] for f in frames), frames[0][1] >= 500)
        """
      #expect(try run(["/usr/bin/python3", "-c", check], in: folder.path()).output == "True True 50.0 True\n")
      let long = try run(
        [martlet, "render", wishlist, "--scale", "0.25", "--step", "wait 3600", "-o", "b.apng"], in: folder.path())
      #expect(long.status == 1 && long.errors.contains("b.apng: a film can be 120 seconds long"))
    }

    @Test func aNewBadgeFlipsFromGreyInTheMiddleOfTheCarousel() throws {
      let folder = try Scratch()
      let steps = ["Powder Days", "Ski Lake Louise", "Skate on a frozen lake", "Walk Johnston Canyon", "Goals"].map {
        "tap " + $0
      }
      let tree = try render(
        wishlist, ["--scale", "1"],
        steps: steps + ["wait 0", "shot " + folder.path("grey.png"), "wait 3", "shot " + folder.path("lit.png")])
      let frame = try #require(tree.descendants.first { $0.text?.hasPrefix("Winter Traveller") == true }).frame
      #expect(abs(frame[0] + frame[2] / 2 - 201) < 1)
      let saturations = try ["grey.png", "lit.png"].map {
        Double(try run(["convert", folder.path($0), "-format", "%[fx:p{235,230}.b-p{235,230}.r]", "info:"]).output)
          ?? .nan
      }
      #expect(saturations[0] < 0.05 && saturations[1] > 0.3)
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
