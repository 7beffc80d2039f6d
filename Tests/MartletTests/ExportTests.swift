import Martlet
import MartletTesting
import SwiftUI
import Testing

@MainActor struct ExportTests {
  private func folder(_ data: Data?, named name: String = "a.pdf") throws -> Scratch {
    let folder = try Scratch()
    try folder.write(#require(data), to: name)
    return folder
  }

  private func pages(_ data: Data?) throws -> [[String]] {
    try folder(data).run("pdftotext", "-layout", "a.pdf", "-").split(separator: "\u{C}").map { page in
      page.split(separator: "\n").map { $0.trimmingCharacters(in: .whitespaces) }
    }
  }

  @Test func aRendererFollowsItsProposalScaleAndContent() {
    let renderer = ImageRenderer(content: box(nil, 20))
    #expect(renderer.uiImage?.size == CGSize(width: 10, height: 20))
    (renderer.proposedSize, renderer.scale) = (ProposedViewSize(width: 50, height: nil), 3)
    #expect(renderer.uiImage?.size.width == 50 && renderer.cgImage?.width == 150)
    for height: CGFloat in [0, 1e6, 1e12] {
      renderer.content = box(nil, height)
      #expect(renderer.cgImage == nil)
    }
  }

  @Test func listsAndControlsAreDrawnAsInAWindow() throws {
    let form = List {
      Toggle("Wi-Fi", isOn: .constant(true))
      Button("Reset") {}
      TextField("Name", text: .constant(""))
    }
    let renderer = ImageRenderer(content: form)
    renderer.proposedSize = ProposedViewSize(width: 300, height: 240)
    let image = try #require(renderer.uiImage)
    #expect(show(300, 240) { Image(uiImage: image) }.picture == show(300, 240) { form }.picture)
  }

  @Test func aPDFHasTextAndLinksAndIsAlwaysTheSame() throws {
    let view = VStack {
      Text("Office fjord (1) \\ <b> 東京")
      Text("[Terms](https://example.com/it's?a=1&b=(2))")
      Link("Write", destination: URL(string: "mailto:desk@example.com")!)
    }
    let data = ImageRenderer(content: view).pdfData
    #expect(try pages(data) == [["Office fjord (1) \\ <b> 東京", "Terms", "Write"]])
    let links = try folder(data).run("pdfinfo", "-url", "a.pdf")
    #expect(links.contains("https://example.com/it%27s?a=1&b=(2)") && links.contains("mailto:desk@example.com"))
    #expect(try folder(data).run("pdfimages", "-list", "a.pdf").split(separator: "\n").count == 2, "only its heading")
    #expect(ImageRenderer(content: view).pdfData == data)
  }

  @Test func aPhotoStaysAJPEG() throws {
    let data = try #require(
      ImageRenderer(content: Color.pink.frame(width: 90, height: 90)).uiImage?.jpegData(compressionQuality: 0.9))
    let pdf = ImageRenderer(content: Image(uiImage: try #require(UIImage(data: data)))).pdfData
    #expect(try folder(pdf).run("pdfimages", "-list", "a.pdf").contains("jpeg"))
  }

  @Test func aLongViewFlowsOverPagesWithEachLineOnce() throws {
    let lines = (1...200).map { "Line \($0)" }
    let pdf = PDFRenderer(margins: EdgeInsets(top: 50, leading: 50, bottom: 50, trailing: 50))
    pdf.addPage { Text("Cover") }
    pdf.addPages {
      Text(lines[..<100].joined(separator: "\n")).padding().background(.yellow, in: .rect(cornerRadius: 9))
      LazyVStack { ForEach(lines[100...], id: \.self) { Text($0) } }
    }
    let found = try pages(pdf.finish())
    #expect(found.count == pdf.pageCount && found.count > 6)
    #expect(found.flatMap { $0 } == ["Cover"] + lines)
  }

  @Test func renderDrawsIntoACoreGraphicsPDF() throws {
    let data = NSMutableData()
    var page = rect(0, 0, 100, 100)
    let consumer = try #require(CGDataConsumer(data: data))
    let context = try #require(CGContext(consumer: consumer, mediaBox: &page, nil))
    ImageRenderer(content: box(20, 10)).render { size, draw in
      context.beginPDFPage(nil)
      context.translateBy(x: 100 - size.width, y: 0)
      draw(context)
      context.endPDFPage()
    }
    context.closePDF()
    let image = try #require(UIImage(data: data as Data))
    let drawn = show(100, 100) { Image(uiImage: image) }.picture
    #expect(drawn[90, 95] == 0 && drawn.ink == 200)
  }

  private func specimen(_ index: Int) -> some View {
    let star = Image(systemName: "star.fill").font(.system(size: 60)).foregroundStyle(.orange)
    let stripes = LinearGradient(colors: [.blue, .yellow, .red], startPoint: .top, endPoint: .trailing).frame(
      width: 80, height: 80)
    let dot = Image(size: CGSize(width: 40, height: 40)) {
      $0.fill(Path(ellipseIn: rect(0, 0, 40, 40)), with: .color(.black))
    }
    let pane = Circle().fill(.ultraThinMaterial)
    let all: [any View] = [
      star.overlay(pane.saturation(0.5)), star.overlay(pane.blendMode(.multiply)),
      star.overlay(pane.rotation3DEffect(.degrees(20), axis: (0, 1, 0))),
      star.shadow(color: .black, radius: 4, x: 12, y: 12), star.blur(radius: 4), stripes.mask { star }.opacity(0.6),
      stripes.overlay(star.blendMode(.difference)), stripes.overlay(star.blendMode(.destinationOut)).compositingGroup(),
      star.overlay(.thinMaterial), stripes.overlay(box(50, 50, .clear).glassEffect()),
      stripes.hueRotation(.degrees(90)),
      stripes.rotation3DEffect(.degrees(50), axis: (1, 1, 0)), stripes.clipShape(.circle).rotationEffect(.degrees(40)),
      dot.renderingMode(.template).foregroundStyle(.red).offset(x: 20), Circle().fill(.image(dot, scale: 0.5)),
      Circle().strokeBorder(AngularGradient(colors: [.red, .blue], center: .center), lineWidth: 20),
      Circle().fill(.green.shadow(.inner(radius: 8))),
      Text("Ab😀").font(.system(size: 40).bold()).foregroundStyle(.purple.gradient),
    ]
    return AnyView(all[index]).frame(width: 120, height: 120).background(.white)
  }

  @Test(arguments: 0..<18) func everyFormatLooksTheSame(index: Int) throws {
    let renderer = ImageRenderer(content: specimen(index))
    renderer.scale = 3
    let folder = try folder(renderer.pdfData)
    try folder.write(#require(renderer.svgData), to: "a.svg")
    try folder.run("pdftoppm", "-r", "216", "-singlefile", "-png", "a.pdf", "pdf")
    try folder.run("rsvg-convert", "--zoom", "3", "a.svg", "-o", "svg.png")
    // Small, so that each program's antialiasing does not count.
    func small(_ data: Data?) throws -> Picture {
      let image = try #require(data.flatMap { UIImage(data: $0) })
      return show(20, 20) { Image(uiImage: image).resizable() }.picture
    }
    let expected = try small(renderer.pngData)
    #expect(expected.ink > 4)
    for name in ["pdf.png", "svg.png"] {
      #expect(try small(folder.read(name)).distance(to: expected.pixels) < 24, "\(name)")
    }
  }
}
