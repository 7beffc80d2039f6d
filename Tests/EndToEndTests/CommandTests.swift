import Foundation
import Testing

extension EndToEnd {
  struct CommandTests {
    let app = """
      import SwiftUI

      @main struct Demo: App {
        @State private var count = 0
        @State private var note = "loading"

        var body: some Scene {
          WindowGroup {
            Button("count \\(count)") { withAnimation(.linear(duration: 1)) { count += 1 } }.offset(x: CGFloat(count) * 100)
            Text(note).task {
              try? await Task.sleep(for: .milliseconds(20))
              note = try! String(contentsOf: Bundle.main.url(forResource: "note", withExtension: "txt")!, encoding: .utf8)
            }
            #if os(iOS)
              Text("phone")
            #elseif os(macOS)
              Text("desktop")
            #endif
          }
          .defaultSize(width: 300, height: 200)
        }
      }

      #Preview("Named") {
        @Previewable @State var isOn = true
        Toggle("previewed", isOn: $isOn)
      }

      private struct Old_Previews: PreviewProvider {
        static var previews: some View { Text("provided") }
      }
      """

    @Test func aFolderRendersWithItsResourcesStepsAndPreviews() throws {
      let project = try Scratch([
        "My App.swift": "\u{FEFF}" + app.replacing("\n", with: "\r\n"), "Deep/Folder/note.txt": "from a file",
      ])
      let before = try FileManager.default.subpathsOfDirectory(atPath: project.path())

      let tree = try render(project.path(), steps: ["tap count 0"])
      #expect(tree.texts == ["count 1", "from a file", "phone"])
      #expect(tree.frame == [0, 0, 300, 200])
      let midway = try render(project.path(), steps: ["tap count 0", "wait 0.5"])
      #expect(abs(tree.descendants[0].frame[0] - midway.descendants[0].frame[0] - 50) < 1)

      #expect(try render(project.path(), ["--platform", "macos"]).texts.last == "desktop")
      #expect(
        try render(project.path(), ["--preview", "Named"], steps: ["tap previewed"]).descendants.map(\.value) == ["0"])
      #expect(
        try render(project.path(), ["--preview", "Old_Previews", "--device", "tablet"]).frame == [0, 0, 820, 1180])
      #expect(try FileManager.default.subpathsOfDirectory(atPath: project.path()) == before)

      let failed = try run([martlet, "render", project.path(), "--step", "tap nothing"])
      #expect(
        failed.status == 1 && failed.errors.contains("nothing matches \"nothing\"") && failed.errors.contains("count 0")
      )
      #expect(try run([martlet, "render", project.path(), "--preview", "Other"]).errors.contains("Named"))
    }

    @Test func aLonePreviewGoesToAFileNamedAfterItAndEditsAreSeen() throws {
      let folder = try Scratch(["Card.swift": "import SwiftUI\n#Preview { Text(\"one\") }"])
      var pictures: [Data?] = []
      for _ in 0..<2 {
        try run([martlet, "render", "Card.swift", "--size", "30x20", "--scale", "3"], in: folder.path())
        pictures.append(FileManager.default.contents(atPath: folder.path("Card.png")))
      }
      #expect(pictures[0] == pictures[1])
      #expect(pictures[0].map { Array($0[16..<24]) } == [0, 0, 0, 90, 0, 0, 0, 60])
      try folder.write(
        "import SwiftUI\n#Preview(traits: .sizeThatFitsLayout) { Text(\"two\").frame(width: 70, height: 30) }",
        to: "Card.swift")
      #expect(try render(folder.path("Card.swift")).frame == [0, 0, 70, 30])
      #expect(try render(folder.path("Card.swift")).texts == ["two"])
    }

    @Test func anEditIsSeenEvenIfTheFilesTimeStaysTheSame() throws {
      let folder = try Scratch(["Card.swift": "import SwiftUI\n#Preview { Text(title) }"])
      for title in ["one", "two"] {
        try folder.write("let title = \"\(title)\"", to: "Title.swift")
        try FileManager.default.setAttributes(
          [.modificationDate: Date(timeIntervalSince1970: 1e9)], ofItemAtPath: folder.path("Title.swift"))
        #expect(try render(folder.path()).texts == [title])
      }
    }

    @Test func runPassesOnArgumentsOutputAndStatus() throws {
      let folder = try Scratch([
        "script.swift": "import SwiftUI\nprint(CommandLine.arguments.dropFirst().joined(separator: \"|\"))\nexit(7)"
      ])
      let result = try run([martlet, "run", folder.path("script.swift"), "--release", "--", "a b", "--flag"])
      #expect(result.status == 7 && result.output == "a b|--flag\n")
    }

    @Test func compilerErrorsPointIntoTheUsersFile() throws {
      let folder = try Scratch(["Bad.swift": "import SwiftUI\n#if os(iOS)\nlet x: Int = \"\"\n#endif"])
      let result = try run([martlet, "run", folder.path()])
      #expect(result.status == 1 && result.errors.contains(folder.path("Bad.swift") + ":3:"), "\(result.errors)")
    }

    @Test func aRenderKeepsDefaultsOnlyWhereItIsTold() throws {
      let source = """
        import SwiftUI
        #Preview {
          let runs = UserDefaults.standard.integer(forKey: "runs") + 1
          Text("run \\(runs)").onAppear { UserDefaults.standard.set(runs, forKey: "runs") }
        }
        """
      let (project, data) = (try Scratch(["Runs.swift": source]), try Scratch())
      let texts = try [[], [], ["--data", data.path()], ["--data", data.path()]].flatMap {
        try render(project.path(), $0).texts
      }
      #expect(texts == ["run 1", "run 1", "run 1", "run 2"])
    }

    @Test func printChangesSaysWhyABodyRan() throws {
      let source = """
        import SwiftUI
        struct Counter: View {
          @State private var count = 0
          var body: some View {
            let _ = Self._printChanges()
            Button("\\(count)") { count += 1 }
          }
        }
        #Preview { Counter() }
        """
      let project = try Scratch(["Counter.swift": source])
      #expect(
        try run([martlet, "render", project.path(), "--step", "tap 0"]).output
          == "Counter: @self, @identity changed.\nCounter: _count changed.\n")
    }

    @Test(arguments: [
      [], ["fly"], ["render", "--size", "big"], ["render", "--size", "99999x99999"], ["render", "--step", "jump"],
      ["render", "-o", "a.txt"],
      ["render", "--scale"], ["run", "--platform", "tvos"], ["run", "a", "b"],
    ])
    func wrongUsageHasStatusTwo(arguments: [String]) throws {
      let result = try run([martlet] + arguments)
      #expect(result.status == 2 && result.errors.hasPrefix("martlet: "))
    }

    @Test func aMissingPathIsNamed() throws {
      let result = try run([martlet, "render", "Nowhere"])
      #expect(result.status == 1 && result.errors.contains("Nowhere"))
    }

    @Test func anInstallationCanMoveAndRendersWithoutGTK() throws {
      let prefix = try Scratch(name: "prefix ")
      try #require(try run(["cp", "-R", repository.path + "/.build/stage/.", prefix.path()]).status == 0)
      try FileManager.default.removeItem(atPath: prefix.path("lib/martlet/libMartletGTK.so"))
      let source =
        "import SwiftUI\n#Preview { Text(\"\\(dlopen(\"libgtk-4.so.1\", RTLD_LAZY | RTLD_NOLOAD) == nil ? \"no GTK\" : \"GTK\")\") }"
      let project = try Scratch(["Probe.swift": source])
      #expect(try render(project.path(), command: prefix.path("bin/martlet")).texts == ["no GTK"])
    }
  }
}
