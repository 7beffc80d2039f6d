import MartletTesting
import SwiftData
import SwiftUI

@Model final class Entry {
  var title: String
  var amount: Int
  var date: Date
  var isDone: Bool

  init(_ number: Int) {
    title = "Entry number \(number * 7919 % 100_003)"
    amount = number
    date = Date(timeIntervalSinceReferenceDate: Double(number * 104_729 % 1_000_003))
    isDone = number % 3 == 0
  }
}

/// Usage: DataBenchmark save|fetch|list|list-by-title FILE. Prints the milliseconds, from opening the store.
@main struct DataBenchmark: View {
  @Query private var entries: [Entry]

  init(order: SortDescriptor<Entry>) { _entries = Query(sort: [order]) }

  var body: some View { List(entries) { LabeledContent($0.title, value: $0.amount, format: .number) } }

  static func main() throws {
    let (task, start): (String, ContinuousClock.Instant) = (CommandLine.arguments[1], .now)
    let container: ModelContainer = try ModelContainer(
      for: Entry.self, configurations: ModelConfiguration(url: URL(fileURLWithPath: CommandLine.arguments[2])))
    let context: ModelContext = container.mainContext
    func finish() -> Never {
      print(String(format: "%.1f", (ContinuousClock.now - start) / .milliseconds(1)))
      exit(0)
    }
    switch task {
    case "save":
      for number in 0..<100_000 { context.insert(Entry(number)) }
      try context.save()
    case "fetch":
      let entries: [Entry] = try context.fetch(FetchDescriptor(sortBy: [SortDescriptor(\.date)]))
      precondition(entries.count == 100_000)
      withExtendedLifetime(entries) { finish() }
    default:
      let order: SortDescriptor<Entry> = task == "list" ? SortDescriptor(\.date) : SortDescriptor(\.title)
      let host: ViewHost = ViewHost(
        DataBenchmark(order: order).modelContainer(container), size: CGSize(width: 800, height: 600), scale: 1)
      withExtendedLifetime((host, host.picture)) { finish() }
    }
    finish()
  }
}
