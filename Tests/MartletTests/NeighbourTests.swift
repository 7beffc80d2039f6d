import MartletTesting
import SwiftUI
import Testing
import UIKit

/// The values and services of UIKit, AppKit, Core Graphics and Darwin.
@MainActor struct NeighbourTests {
  @Test func aBezierPathRoundsSomeCorners() {
    let bezier = UIBezierPath(
      roundedRect: rect(0, 0, 40, 40), byRoundingCorners: [.topLeft], cornerRadii: CGSize(width: 15, height: 15))
    let drawn = picture { Path(bezier.cgPath).fill(.black) }
    #expect(drawn[1, 1] == 0xFFFFFF && drawn[38, 1] == 0 && drawn[1, 38] == 0)
    let arc = UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: true)
    #expect(isClose(arc.bounds.minY, 0) && isClose(arc.bounds.maxY, 10))
  }

  @Test func aCoreGraphicsPathListsItsElements() {
    let path = CGMutablePath()
    path.move(to: .zero)
    path.addQuadCurve(to: CGPoint(x: 10, y: 0), control: CGPoint(x: 5, y: 10))
    var seen: [(CGPathElementType, CGPoint)] = []
    path.applyWithBlock { seen.append(($0.pointee.type, $0.pointee.points[0])) }
    #expect(seen.map(\.0) == [.moveToPoint, .addQuadCurveToPoint] && seen[1].1 == CGPoint(x: 5, y: 10))
    #expect(path.boundingBox.height == 10 && isClose(path.boundingBoxOfPath.height, 5, within: 0.1))
  }

  // swift-format-ignore: NoPlaygroundLiterals
  @Test func coloursAreLiteralsAndAreArchived() throws {
    #expect(picture { Color(#colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)) }[5, 5] == 0xFF0000)
    #expect(picture { Color(nsColor: .labelColor) }[5, 5] == picture { Color(Color.primary) }[5, 5])
    let color = UIColor(red: 0.25, green: 0.5, blue: 1, alpha: 0.5)
    let data = try NSKeyedArchiver.archivedData(withRootObject: color, requiringSecureCoding: true)
    #expect(try NSKeyedUnarchiver.unarchivedObject(ofClass: UIColor.self, from: data)?.cgColor == color.cgColor)
  }

  @Test func aFontMeasuresAsTextDoes() throws {
    let font = UIFont.systemFont(ofSize: 20, weight: .bold)
    let host = show { Text("Martlet").font(.system(size: 20, weight: .bold)) }
    #expect(try isClose("Martlet".size(withAttributes: [.font: font]).width, host.frame("Martlet").width, within: 1))
    #expect(UIFont.preferredFont(forTextStyle: .body).pointSize == 17 && font.lineHeight > 20)
  }

  @Test func servicesReachTheFrontWindow() throws {
    let (host, url) = (show(700, 650) { Text("") }, try #require(URL(string: "https://example.org")))
    #expect(UIScreen.main.bounds.size == CGSize(width: 700, height: 650) && UIDevice.current.userInterfaceIdiom == .pad)
    UIPasteboard.general.string = "copied"
    #expect(host.clipboard == "copied")
    host.clipboard = "pasted"
    #expect(NSPasteboard.general.string(forType: .string) == "pasted")
    UIApplication.shared.open(url)
    #expect(host.openedURLs == [url])
  }

  @Test func formattersSpeakTheirLocale() {
    let (english, now) = (Locale(identifier: "en_US"), Date(timeIntervalSinceReferenceDate: 43_200))
    let relative = RelativeDateTimeFormatter()
    relative.locale = english
    #expect(relative.localizedString(for: now - 7200, relativeTo: now) == "2 hours ago")
    let duration = _DateComponentsFormatter()
    duration.calendar?.locale = english
    #expect(duration.string(from: 3725) == "1:02:05" && duration.string(from: 65) == "1:05")
    (duration.allowedUnits, duration.zeroFormattingBehavior) = ([.minute, .second], .pad)
    #expect(duration.string(from: 5) == "00:05" && duration.string(from: 3725) == "62:05")
    (duration.unitsStyle, duration.zeroFormattingBehavior) = (.full, .default)
    #expect(duration.string(from: 61) == "1 minute, 1 second")
    let measurement = _MeasurementFormatter()
    (measurement.locale, measurement.unitOptions) = (english, .providedUnit)
    #expect(measurement.string(from: Measurement(value: 1.5, unit: UnitLength.kilometers)) == "1.5 km")
  }

  @Test func aDropDelegateFollowsADrag() async throws {
    struct Watcher: DropDelegate {
      let log: Log
      func dropEntered(info: DropInfo) { log.add("entered") }
      func dropExited(info: DropInfo) { log.add("exited") }
      func performDrop(info: DropInfo) -> Bool {
        log.add("dropped \(info.itemProviders(for: [.text]).count)")
        return true
      }
    }
    let log = Log()
    let host = show {
      Text("Source").frame(height: 100).onDrag { NSItemProvider(object: "cargo" as NSString) }
      box(100, 100).onDrop(of: [.text], delegate: Watcher(log: log))
    }
    try host.drag("Source", by: CGSize(width: 0, height: 100))
    #expect(log.take() == ["entered", "dropped 1"])
    let text: String? = await withCheckedContinuation { loaded in
      NSItemProvider(object: "cargo" as NSString).loadObject(ofClass: NSString.self) { text, _ in
        loaded.resume(returning: text?.description)
      }
    }
    #expect(text == "cargo")
  }
}
