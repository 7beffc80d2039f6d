import MartletTesting
import SwiftUI
import Testing

@MainActor struct FieldTests {
  @Test func aSecretIsNeitherShownNorCopied() throws {
    let secret = Box("")
    let host = show { SecureField("Password", text: secret.binding) }
    try host.tap("Password")
    try host.type("open up")
    for key in ["Ctrl+a", "Ctrl+c", "Ctrl+x", "End"] { try host.press(key) }
    #expect(secret.value == "open up" && host.clipboard == "")
    #expect(!String(decoding: try JSONEncoder().encode(host.tree), as: UTF8.self).contains("open"))
    let shown = host.picture
    secret.value = "WWWWWWW"
    #expect(host.picture == shown)
  }

  @Test func aValueIsTypedInTheLocaleAndTidiedAfterwards() throws {
    let price = Box(5.0)
    let host = show {
      TextField("Price", value: price.binding, format: .number).named("field").environment(
        \.locale, Locale(identifier: "de_DE"))
    }
    try host.press("Tab")
    try host.type("1234,")
    #expect(try host.element("field").value == "1234,")
    try host.type("50\n")
    #expect(try price.value == 1234.5 && host.element("field").value == "1.234,5")
    try host.press("Ctrl+a")
    try host.type("x")
    #expect(price.value == 1234.5)
    price.value = 2
    #expect(try host.element("field").value == "2")
  }

  @Test func anEmptyFieldIsNoValue() throws {
    let count = Box<Int?>(7)
    let host = show { TextField("Count", value: count.binding, format: .number) }
    for key in ["Tab", "BackSpace"] { try host.press(key) }
    #expect(count.value == nil)
  }
}
