import SwiftUI

enum Season: String, Codable, CaseIterable, Identifiable {
  case spring, summer, autumn, winter

  var id: Self { self }

  var title: LocalizedStringKey {
    switch self {
    case .spring: "Spring"
    case .summer: "Summer"
    case .autumn: "Autumn"
    case .winter: "Winter"
    }
  }

  var badgeTitle: LocalizedStringKey {
    switch self {
    case .spring: "Spring Traveller"
    case .summer: "Summer Traveller"
    case .autumn: "Autumn Traveller"
    case .winter: "Winter Traveller"
    }
  }

  var motto: LocalizedStringKey {
    switch self {
    case .spring: "When everything wakes up"
    case .summer: "Long days, late light"
    case .autumn: "Warm colours, quiet roads"
    case .winter: "Clear nights and deep snow"
    }
  }

  var symbol: String {
    switch self {
    case .spring: "camera.macro"
    case .summer: "sun.max.fill"
    case .autumn: "wind"
    case .winter: "snowflake"
    }
  }

  var color: Color {
    switch self {
    case .spring: .pink
    case .summer: .orange
    case .autumn: .brown
    case .winter: .cyan
    }
  }
}
