// swift-format-ignore-file: AlwaysUseLowerCamelCase

import MartletCore

// A desktop has no on-screen keyboard, autofill or haptics, so these do nothing.

/// A layout of an on-screen keyboard.
public enum UIKeyboardType: Sendable {
  case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress, decimalPad,
    twitter, webSearch, asciiCapableNumberPad, alphabet
}

/// What a field is for, which autofill goes by.
public enum UITextContentType: Sendable {
  case name, namePrefix, givenName, middleName, familyName, nameSuffix, nickname, jobTitle, organizationName, location,
    fullStreetAddress, streetAddressLine1,
    streetAddressLine2, addressCity, addressState, addressCityAndState, sublocality, countryName, postalCode,
    telephoneNumber, emailAddress, URL, creditCardNumber,
    username, password, newPassword, oneTimeCode, dateTime, flightNumber, birthdate
}

/// When an on-screen keyboard shifts by itself.
public enum TextInputAutocapitalization: Sendable {
  case never, words, sentences, characters
}

/// When an on-screen keyboard shifts by itself.
public enum UITextAutocapitalizationType: Sendable {
  case none, words, sentences, allCharacters
}

/// The title of an on-screen keyboard's Return key.
public enum SubmitLabel: Sendable {
  case done, go, send, join, route, search, `return`, next, `continue`
}

/// When scrolling puts an on-screen keyboard away.
public enum ScrollDismissesKeyboardMode: Sendable {
  case automatic, immediately, interactively, never
}

/// A haptic.
public enum SensoryFeedback: Equatable, Sendable {
  case success, warning, error, selection, increase, decrease, start, stop, alignment, levelChange, impact
}

extension View {
  /// Does nothing, as there is no on-screen keyboard.
  public func keyboardType(_ type: UIKeyboardType) -> some View { self }
  /// Does nothing, as there is no autofill.
  public func textContentType(_ textContentType: UITextContentType?) -> some View { self }
  /// Does nothing, as there is no on-screen keyboard.
  public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View { self }
  /// Does nothing, as there is no on-screen keyboard.
  public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }
  /// Does nothing, as text is never corrected.
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
  /// Does nothing, as text is never corrected.
  public func disableAutocorrection(_ disable: Bool?) -> some View { self }
  /// Does nothing, as there is no on-screen keyboard.
  public func submitLabel(_ submitLabel: SubmitLabel) -> some View { self }
  /// Does nothing, as there is no on-screen keyboard.
  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
  /// Does nothing, as there are no haptics.
  public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }
  /// Does nothing, as there is no status bar.
  public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
  /// Does nothing, as there is no voice control.
  public func accessibilityInputLabels(_ inputLabelKeys: [LocalizedStringKey]) -> some View { self }
}
