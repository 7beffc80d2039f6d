import SwiftUI

#Preview("Blossoms") {
  Landscape(
    sky: [0x7B8FE0, 0xD9A7DC, 0xFFC9CF, 0xFFE9DA], sun: (560, 250, 44, 0xFFF6EA), land: .volcano, far: 0x9A8CCB,
    near: 0x5B4B94, details: [.water, .snow, .clouds], seed: 1)
}

#Preview("Tuscany") {
  Landscape(
    sky: [0x4C9FE0, 0x9AD2EE, 0xFBF1C7], sun: (290, 215, 38, 0xFFFBE3), land: .hills, far: 0xBBD796, near: 0x2F6B3C,
    details: [.cypresses, .clouds], seed: 2)
}

#Preview("Balloons") {
  Landscape(
    sky: [0x5E8FCB, 0xC9B3D0, 0xFFCBA4, 0xFFE7B8], sun: (420, 365, 46, 0xFFF4D6), land: .hills, far: 0xE8A98B,
    near: 0x6F3B4D, details: [.balloons], seed: 3)
}

#Preview("Islands") {
  Landscape(
    sky: [0x1479D6, 0x38B2EA, 0xBFF0F2], sun: (540, 150, 40, 0xFFFFF0), land: .hills, far: 0x6FC3DC, near: 0x0B5F9E,
    details: [.water, .sail, .clouds], seed: 14)
}

#Preview("Alps") {
  Landscape(
    sky: [0x2D7FD3, 0x84C4EE, 0xE7F5F3], sun: (520, 140, 32, 0xFFFFFF), land: .peaks, far: 0x8FB4D8, near: 0x14503F,
    details: [.pines, .snow, .clouds], seed: 5)
}

#Preview("Fjord") {
  Landscape(
    sky: [0x37388C, 0xB2589B, 0xFF9470, 0xFFD98A], sun: (430, 318, 40, 0xFFF0BD), land: .peaks, far: 0xB5628C,
    near: 0x2C2358, details: [.water], seed: 16)
}

#Preview("Canyon") {
  Landscape(
    sky: [0x2F8FB0, 0x9CCBC6, 0xFFDDA1], sun: (500, 215, 46, 0xFFF8DE), land: .mesas, far: 0xE99A68, near: 0x7A2A22,
    details: [.clouds], seed: 7)
}

#Preview("Maples") {
  Landscape(
    sky: [0xE9825A, 0xF9B96E, 0xFFEBB8], sun: (330, 280, 58, 0xFFF7DC), land: .hills, far: 0xF0A65C, near: 0x7C1F26,
    details: [.pines, .clouds], seed: 8)
}

#Preview("Dunes") {
  Landscape(
    sky: [0x231F63, 0x7A3F8F, 0xEE7A6E, 0xFFC58A], sun: (500, 330, 42, 0xFFE9BD), land: .dunes, far: 0xEE9466,
    near: 0x57244A, details: [.stars], seed: 9)
}

#Preview("Aurora") {
  Landscape(
    sky: [0x070F2E, 0x0F2B52, 0x1C6470], sun: (640, 90, 12, 0xE8F6FF), land: .peaks, far: 0x2C6680, near: 0x061326,
    details: [.stars, .aurora, .pines], seed: 10)
}

#Preview("Powder") {
  Landscape(
    sky: [0x6F93DC, 0xB9CDF2, 0xFCE9EE], sun: (300, 170, 36, 0xFFFFFF), land: .peaks, far: 0xB4C2EA, near: 0x35508F,
    details: [.snow, .pines], seed: 11)
}

#Preview("Atacama") {
  Landscape(
    sky: [0x0B0B33, 0x2C2273, 0x8F56A8], sun: (540, 150, 24, 0xFFF5DF), land: .volcano, far: 0x54408F, near: 0x130F33,
    details: [.stars], seed: 12)
}
