import Foundation
import MartletRequests
import MartletSupport

extension Audit {
  /// One page of HTML, with its pictures inside it.
  var contactSheet: String {
    var names: [String] = []
    for own in rows.map({ $0.preview?.name ?? name }) where names.last != own { names.append(own) }
    let links: [String] = names.enumerated().map { index, own in
      let count: Int = findings.count { $0.preview == own }
      return "<a href=\"#p\(index)\">\(own.markupEscaped)\(count == 0 ? "" : " <b>\(count)</b>")</a>"
    }
    return """
      <!doctype html>
      <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <title>Audit of \(name.markupEscaped)</title>
      <style>\(Self.style)</style>
      <h1>Audit of \(name.markupEscaped)</h1>
      <p>\(verdict)</p>
      <nav>\(links.joined(separator: " "))</nav>
      \(findings.isEmpty ? "" : "<input type=\"checkbox\" id=\"only\"><label for=\"only\">Only pictures with findings</label>")
      \(names.enumerated().map(section).joined(separator: "\n"))
      </html>

      """
  }

  private func section(_ index: Int, _ preview: String) -> String {
    let items: [String] = findings.filter { $0.preview == preview }.map {
      "<li>\($0.summary.markupEscaped) <small>\($0.conditions.markupEscaped)</small></li>"
    }
    let figures: [String] = rows.filter { ($0.preview?.name ?? name) == preview }.map { row in
      "<div class=\"row\">\(row.pictures.filter { !$0.jpeg.isEmpty }.map { figure($0, language: row.language) }.joined())</div>"
    }
    return
      "<section id=\"p\(index)\"><h2>\(preview.markupEscaped)</h2><ul>\(items.joined())</ul>\n\(figures.joined(separator: "\n"))</section>"
  }

  private func figure(_ picture: AuditedPicture, language: String) -> String {
    let marks: [String] = picture.findings.compactMap { finding in
      guard let frame = finding.frame else { return nil }
      let shares: [String] = zip(["left", "top", "width", "height"], frame.indices).map {
        "\($0):\((frame[$1] * 1000 / ($1 % 2 == 0 ? picture.size.width : picture.size.height)).rounded() / 10)%"
      }
      return "<i style=\"\(shares.joined(separator: ";"))\" title=\"\(finding.summary.markupEscaped)\"></i>"
    }
    let caption: String = "\(language) · \(picture.typeSize) · \(picture.appearance)".markupEscaped
    return """
      <figure class="\(picture.findings.isEmpty ? "good" : "bad")"><div><img alt="\(caption)" \
      src="data:image/jpeg;base64,\(picture.jpeg.base64EncodedString())">\(marks.joined())</div><figcaption>\(caption)</figcaption></figure>
      """
  }

  private static let style: String = """
    body { font: 15px/1.5 Inter, system-ui, sans-serif; margin: 32px; color: #1c1c1e; background: #f2f2f7 }
    h1 { margin: 0 } h2 { margin: 36px 0 4px } ul { margin: 0 0 12px; padding-left: 20px } p, small, figcaption { color: #66666b }
    nav { margin-bottom: 12px } b { color: #d70015 }
    nav a { display: inline-block; margin: 0 4px 6px 0; padding: 4px 12px; border-radius: 16px; background: #fff; color: inherit; text-decoration: none }
    figure { display: inline-block; vertical-align: top; width: 15%; min-width: 150px; margin: 0 1.4% 14px 0 }
    figure div { position: relative; overflow: hidden; border-radius: 12px; box-shadow: 0 0 0 1px #0002 }
    img { display: block; width: 100% } figcaption { font-size: 12px; margin-top: 4px }
    i { position: absolute; margin: -2px; border: 2px solid #ff2d55; border-radius: 4px; background: #ff2d5522 }
    .bad div { box-shadow: 0 0 0 2px #ff2d55 } .bad figcaption { color: #d70015 }
    #only:checked ~ section .good, #only:checked ~ section:not(:has(li)) { display: none }
    """
}
