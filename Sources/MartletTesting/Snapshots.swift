import Foundation

extension ViewHost {
  /// The baselines that this run has used.
  private static var baselines: Set<URL> = []

  /// Throws unless what is on screen is like the picture in `__Snapshots__/FILE/TEST.png`, beside the test's file.
  ///
  /// A failure writes the expected, actual and difference pictures into `__Snapshots__/Failures`. With `MARTLET_RECORD=1`,
  /// as under `martlet test --record`, the picture is recorded instead. Where `CI` is set, recording a change still throws.
  ///
  /// - Parameters:
  ///   - name: Tells apart the snapshots of one test, of its arguments, or of a file's tests with the same name.
  ///   - tolerance: By how much, of 255, a pixel's channels may differ.
  ///   - file: The test's file.
  ///   - test: The test's name.
  public func assertSnapshot(
    named name: String? = nil, tolerance: Int = 0, file: String = #filePath, test: String = #function
  ) throws {
    let source: URL = URL(fileURLWithPath: file)
    let folder: URL = source.deletingLastPathComponent().appendingPathComponent("__Snapshots__")
    let own: String = [String(test.prefix { $0 != "(" }), name].compactMap { $0 }.joined(separator: "-")
    let path: String = source.deletingPathExtension().lastPathComponent + "/" + own.replacing("/", with: "-")
    let (baseline, picture): (URL, Picture) = (folder.appendingPathComponent(path + ".png"), picture)
    func isSet(_ variable: String) -> Bool {
      !["", "0", "false"].contains(ProcessInfo.processInfo.environment[variable] ?? "")
    }
    let (isTaken, isRecording): (Bool, Bool) = (!Self.baselines.insert(baseline).inserted, isSet("MARTLET_RECORD"))
    let naming: String = "Another snapshot has the same name. Tell them apart with `named:`."
    if isRecording,
      (try? Picture(contentsOf: baseline)).map({ picture.difference(from: $0, tolerance: tolerance) != nil }) ?? true
    {
      if isTaken { throw PictureMismatch("\(baseline.path): \(naming)") }
      try picture.png.write(creatingFolders: baseline)
      if isSet("CI") { throw PictureMismatch("\(baseline.path): it was recorded, which does not pass in CI") }
    }
    try picture.check(
      against: baseline, tolerance: tolerance, stem: folder.appendingPathComponent("Failures/" + path),
      advice: isTaken ? naming : "To record it, run `martlet test --record`, or set MARTLET_RECORD=1.")
  }
}
