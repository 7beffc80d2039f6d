/// A preset of size, scale and safe area.
package struct DevicePreset: Hashable, Sendable {
  package let name: String
  package let size: [Double]
  package let scale: Double
  package let safeTop: Double
  package let safeBottom: Double

  package static let all: [DevicePreset] = [
    DevicePreset(name: "phone-small", size: [375, 667], scale: 2, safeTop: 20, safeBottom: 0),
    DevicePreset(name: "phone", size: [402, 874], scale: 3, safeTop: 62, safeBottom: 34),
    DevicePreset(name: "phone-large", size: [440, 956], scale: 3, safeTop: 62, safeBottom: 34),
    DevicePreset(name: "tablet", size: [820, 1180], scale: 2, safeTop: 24, safeBottom: 20),
    DevicePreset(name: "desktop", size: [1280, 800], scale: 1, safeTop: 0, safeBottom: 0),
  ]
}
