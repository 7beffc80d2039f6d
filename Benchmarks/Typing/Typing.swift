import MartletTesting
import SwiftUI

/// Times a key in an editor of one megabyte, up to the painted picture.
@main struct Typing: View {
  @State var text: String

  var body: some View { TextEditor(text: $text) }

  static func main() throws {
    let texts: KeyValuePairs<String, String> = [
      "English lines": (0..<40_000).map { "Sentence number \($0) here." }.joined(separator: "\n"),
      "Arabic lines": String(repeating: "وصلنا إلى الميناء قبل الغروب بقليل وكان البحر هادئا\n", count: 11_000),
      "One paragraph": (0..<40_000).map { "Sentence número \($0) ici." }.joined(separator: " "),
      "Japanese paragraph": String(repeating: "今日は天気がいいです。", count: 32_000),
      "Empty lines": String(repeating: "\n", count: 1_000_000),
    ]
    for (name, text) in texts {
      let host: ViewHost = ViewHost(Typing(text: text), size: CGSize(width: 800, height: 600), scale: 1)
      try host.press("Tab")
      let times: [Duration] = try (0..<40).map { _ in
        try ContinuousClock().measure {
          try host.type("x")
          _ = host.picture
        }
      }
      print(name, String(format: "%.1f ms", times.sorted()[20] / .milliseconds(1)))
    }
  }
}
