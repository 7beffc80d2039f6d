import Foundation
import Testing

/// A program that keeps a ledger, in whichever way its first argument says.
private let ledgerSource = """
  import SwiftData
  import SwiftUI

  @Model final class Batch {
    var number: Int
    @Relationship(deleteRule: .cascade) var lines: [Line] = []
    init(_ number: Int, size: Int = 20) {
      self.number = number
      lines = (0..<size).map { _ in Line() }
    }
  }

  @Model final class Line {
    var text = String(repeating: "x", count: 500)
    var batch: Batch?
    init() {}
  }

  func say(_ value: Any) { FileHandle.standardOutput.write(Data("\\(value)\\n".utf8)) }

  func limitFiles(to size: rlim_t) {
    signal(SIGXFSZ, SIG_IGN)
    var limit = rlimit(rlim_cur: size, rlim_max: .max)
    setrlimit(__rlimit_resource_t(RLIMIT_FSIZE.rawValue), &limit)
  }

  @main enum Main {
    @MainActor static func main() {
      do { try run(CommandLine.arguments[1]) } catch { say(error.localizedDescription) }
    }

    @MainActor static func run(_ mode: String) throws {
      switch mode {
      case "path": return say(Bundle.main.executablePath!)
      case "folder": return say(URL.documentsDirectory.path)
      case "window": return Windowed.main()
      case "unprivileged": setuid(65534)
      default: break
      }
      let container = try ModelContainer(for: Batch.self)
      let context = container.mainContext
      let count = try context.fetchCount(FetchDescriptor<Batch>())
      switch mode {
      case "check":
        let batches = try context.fetch(FetchDescriptor<Batch>())
        let lines = try context.fetchCount(FetchDescriptor<Line>())
        let keys = UserDefaults.standard.dictionaryRepresentation().keys.count { $0.hasPrefix("key") }
        say("\\(count) \\(batches.allSatisfy { $0.lines.count == 20 } && lines == count * 20) \\(keys)")
      case "endless":
        say(count)
        for number in (count + 1)... {
          context.insert(Batch(number))
          try context.save()
          say(number)
        }
      case "fifty":
        for number in 0..<50 {
          context.insert(Batch(number))
          UserDefaults.standard.set(number, forKey: "key \\(UUID())")
          try context.save()
          if number % 5 == 0 { UserDefaults.standard.synchronize() }
        }
      case "unprivileged":
        context.insert(Batch(0))
        defer { context.rollback() }
        try context.save()
      default: context.insert(Batch(0))
      }
    }
  }

  struct Windowed: App {
    var body: some Scene { WindowGroup("Ledger") { Page() }.modelContainer(for: Batch.self) }
  }

  struct Page: View {
    @Environment(\\.modelContext) var context
    @Environment(\\.dismissWindow) var dismissWindow
    @AppStorage("key") var key = 0

    var body: some View {
      Text("Ledger").task {
        let then = CommandLine.arguments[2]
        if then == "full" { limitFiles(to: 2000) }
        context.insert(Batch(0))
        key += 1
        if let number = Int32(then) { kill(getpid(), number) }
        if then == "close" { dismissWindow() }
        if then == "full" {
          while !FileManager.default.fileExists(atPath: CommandLine.arguments[3]) { try? await Task.sleep(for: .milliseconds(20)) }
          limitFiles(to: .max)
        }
      }
    }
  }
  """

extension EndToEnd {
  struct DataSafetyTests {
    private static let built = Result {
      let project = try Scratch(["Ledger.swift": ledgerSource])
      let result = try run([martlet, "run", project.path(), "--", "path"])
      try #require(result.status == 0, "\(result.errors)")
      return (project: project, path: String(result.output.dropLast()))
    }

    let home: Scratch
    init() throws { home = try Scratch() }

    private var store: String { home.path("Library/Application Support/default.store") }

    private func start(_ arguments: String..., on display: Display? = nil) throws -> Program {
      try Program(
        ["--default-signal", Self.built.get().path] + arguments,
        environment: (display?.environment ?? [:]).merging(["MARTLET_DATA": home.path()]) { $1 })
    }

    private func finish(_ mode: String) throws -> String {
      let program = try start(mode)
      program.process.waitUntilExit()
      return String(program.output.dropLast())
    }

    @Test func everyAcknowledgedSaveOutlastsAKill() throws {
      var (acknowledged, interrupted) = (0, 0)
      for round in 0..<200 {
        let program = try start("endless")
        while program.process.isRunning, program.output.isEmpty { usleep(1000) }
        usleep(UInt32(round * 97 % 12_000))
        kill(program.process.processIdentifier, SIGKILL)
        while program.process.isRunning { usleep(1000) }
        let numbers = try program.output.split(separator: "\n").map { try #require(Int($0), "\($0)") }
        #expect((acknowledged...acknowledged + 1).contains(try #require(numbers.first)))
        acknowledged = try #require(numbers.last)
        if FileManager.default.fileExists(atPath: store + "-journal") { interrupted += 1 }
      }
      #expect(try ["\(acknowledged) true 0", "\(acknowledged + 1) true 0"].contains(finish("check")))
      #expect(interrupted > 0)
    }

    @Test func twoCopiesLoseNothingOfEachOthers() throws {
      let copies = try [start("fifty"), start("fifty")]
      for copy in copies { copy.process.waitUntilExit() }
      #expect(try copies.map(\.output) == ["", ""] && finish("check") == "100 true 100")
    }

    @Test func aProgramSavesAsItEnds() throws { #expect(try finish("insert") == "" && finish("check") == "1 true 0") }

    @Test(arguments: ["\(SIGTERM)", "\(SIGINT)", "close"]) func anAppSavesAsItEnds(cause: String) throws {
      let display = try Display()
      let app = try start("window", cause, on: display)
      try #require(eventually { !app.process.isRunning })
      #expect(try finish("check") == "1 true 1" && app.status == Int32(cause) ?? 0)
      withExtendedLifetime(display) {}
    }

    @Test func aFailedAutosaveIsReportedAndTriedAgain() throws {
      #expect(try finish("check") == "0 true 0")
      let (display, before) = (try Display(), FileManager.default.contents(atPath: store))
      let app = try start("window", "full", home.path("room"), on: display)
      try #require(eventually { app.errors.contains("changes could not be saved: \(store)") }, "\(app.errors)")
      #expect(FileManager.default.contents(atPath: store) == before)
      try home.write("", to: "room")
      #expect(try eventually { try finish("check") == "1 true 1" })
      withExtendedLifetime((display, app)) {}
    }

    @Test func aReadOnlyFolderIsReported() throws {
      _ = try finish("insert")
      try run(["chmod", "-R", "a=rX", home.path()])
      defer { _ = try? run(["chmod", "-R", "u+w", home.path()]) }
      let message = try finish("unprivileged")
      #expect(try message.hasPrefix(store) && message.contains("readonly") && finish("check") == "1 true 0")
    }

    @Test func eachProjectHasAFolderOfItsOwn() throws {
      let source = "import SwiftUI\n@main enum Main { static func main() { print(URL.documentsDirectory.path) } }"
      let projects = try Scratch(["a/App/App.swift": source, "b/App/App.swift": source])
      func folder(_ project: String, _ options: String...) throws -> URL {
        let result = try run(
          [martlet, "run", projects.path(project)] + options, environment: ["XDG_DATA_HOME": home.path()])
        return URL(fileURLWithPath: String(result.output.dropLast())).deletingLastPathComponent()
      }
      let first = try folder("a/App")
      #expect(try first == folder("a/App", "--release") && first != folder("b/App"))
      #expect(first.deletingLastPathComponent().path == home.url.path)
      #expect(try FileManager.default.attributesOfItem(atPath: first.path)[.posixPermissions] as? Int == 0o700)

      try Data().write(to: first.appendingPathComponent("kept"))
      try projects.write(
        "<plist><dict><key>CFBundleIdentifier</key><string>org.example.App</string></dict></plist>",
        to: "a/App/Info.plist")
      #expect(try folder("a/App").lastPathComponent == "org.example.App")
      #expect(FileManager.default.fileExists(atPath: home.path("org.example.App/kept")))
    }
  }
}
