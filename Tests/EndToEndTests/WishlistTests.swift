import Foundation
import Testing

extension EndToEnd {
  struct WishlistTests {
    @Test func savingATripNeedsAName() throws {
      #expect(try render(wishlist, steps: ["tap Add Trip", "tap Save"]).texts.contains("New Trip"))
      let discarded = try render(wishlist, steps: ["tap Add Trip", "tap Name", "type Lisbon", "key Escape"]).texts
      #expect(!discarded.contains("Lisbon") && discarded.contains("Spring"))
    }

    @Test func finishingATripEarnsABadge() throws {
      let steps = ["tap Cherry Blossoms", "tap Soak in an onsen", "tap Eat hōtō noodles", "tap See Fuji at sunrise"]
      #expect(try render(wishlist, steps: steps).texts.contains("100%"))
      #expect(
        try render(wishlist, steps: steps + ["tap Goals"]).texts.contains("Spring Traveller, Finish a whole trip"))
    }

    @Test func activitiesAreEditedAndSorted() throws {
      let editing = [
        "tap Midnight Sun", "tap Edit", "tap Delete Kayak at midnight", "tap New Activity", "type Bake bread",
        "tap Done",
      ]
      let tree = try render(wishlist, steps: editing + ["tap More", "tap Name"])
      #expect(
        tree.descendants.filter { $0.value == "Not done" }.map(\.text) == [
          "Bake bread", "Hike up Reinebringen", "Stay in a fisherman’s cabin",
        ])
    }

    @Test func deletingATripAsksFirst() throws {
      let texts = try render(wishlist, steps: ["tap Cherry Blossoms", "tap More", "tap Delete Trip…", "tap Delete"])
        .texts
      #expect(texts.contains("Spring") && !texts.contains("Cherry Blossoms"))
    }

    @Test func everyChangeSurvivesARelaunch() throws {
      let (home, photos) = (try Scratch(), try Scratch())
      let data = ["--data", home.path()]
      try run(["convert", "-size", "40x40", "xc:#FF0000", photos.path("red.png")])
      _ = try render(
        wishlist, data,
        steps: [
          "tap Add Trip", "type Lisbon", "tap Choose a Picture…", "choose \(photos.path("red.png"))", "tap Save",
          "tap Cherry Blossoms", "tap More", "tap Delete Trip…", "tap Delete",
          "tap Midnight Sun", "tap Stay in a fisherman’s cabin", "tap More", "tap Name",
        ])
      try FileManager.default.removeItem(atPath: photos.path("red.png"))
      let texts = try render(wishlist, data + ["-o", photos.path("home.png"), "--scale", "1"]).texts
      #expect(texts.contains("Lisbon") && !texts.contains("Cherry Blossoms"))
      #expect(
        try run(["convert", photos.path("home.png"), "-format", "%[hex:p{150,170}]", "info:"]).output.hasPrefix(
          "FF0000"))
      let rows = try render(wishlist, data, steps: ["tap Midnight Sun"]).descendants.filter {
        $0.value?.hasSuffix("one") == true
      }
      #expect(
        rows.map { "\($0.text?.prefix(4) ?? "") \($0.value ?? "")" } == ["Hike Not done", "Kaya Done", "Stay Done"])
    }

    @Test func searchFiltersOnEachKey() throws {
      let opening = ["tap Search", "tap Trips and activities"]
      let found = try render(wishlist, steps: opening + ["type turkiye"]).texts
      #expect(found.contains("Balloons at Dawn") && !found.contains("Cherry Blossoms"))
      #expect(try render(wishlist, steps: opening + ["type zzz"]).texts.contains("No Results for “zzz”"))
    }

    @Test(arguments: ["App", "Wishlist", "Season", "Cards", "Add Trip", "Trip", "Options", "Goals", "Search"])
    func everyPreviewDrawsWithNoComplaint(name: String) throws {
      #expect(
        try render(wishlist, ["--preview", name, "--size", "360x700", "--type-size", "accessibility3"]).texts.count > 1)
    }
  }
}
