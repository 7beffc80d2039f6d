import Foundation
import MartletBuild
import MartletRequests
import MartletSupport

extension Project {
  /// Draws each preview in a process of its own, so that one that crashes fails alone.
  func renderAllPreviews(_ template: AppRun, into folder: URL) throws {
    let previews: [PreviewInfo] = try previews(in: template.program)
    if previews.isEmpty { throw BuildError("\(name) has no preview. Add a #Preview.") }
    Command.showProgress("Drawing \(previews.count.of("preview"))…")
    let results: [Result<Data, any Error>] = previews.concurrentMap { preview in
      var run: AppRun = template
      let file: URL = folder.appendingPathComponent(preview.fileName + ".png")
      // A picture from an earlier run must not stand for one that fails now.
      unlink(file.path)
      run.request?.preview = preview.id
      run.request?.outputs = [file.path]
      return try run.answer()
    }
    var failures: Int = 0
    for case (let preview, .failure(let error)) in zip(previews, results) {
      Diagnostics.write("\(place(of: preview) ?? "martlet"): \(preview.name): \(error)")
      failures += 1
    }
    let drawn: Set<String> = Set(previews.map { $0.fileName + ".png" })
    let baselines: [String] =
      template.request?.baselines.flatMap { try? FileManager.default.contentsOfDirectory(atPath: $0) } ?? []
    for name in baselines.sorted() where name.hasSuffix(".png") && !drawn.contains(name) {
      Diagnostics.write("martlet: note: no preview has the baseline \(name)")
    }
    if failures > 0 { throw BuildError("\(failures) of \(previews.count.of("preview")) failed") }
    print(
      "Drew \(previews.count.of("preview")) into \(folder.shownPath)"
        + (baselines.isEmpty ? "." : ". None differs from its baseline."))
  }
}
