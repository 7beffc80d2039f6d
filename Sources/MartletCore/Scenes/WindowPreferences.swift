/// A preference for which the first view that sets a value wins.
package protocol FirstValueKey: PreferenceKey where Value == Wrapped? {
  associatedtype Wrapped
}

extension FirstValueKey {
  package static func reduce(value: inout Wrapped?, nextValue: () -> Wrapped?) { value = value ?? nextValue() }
}

package enum DefaultWindowSizeKey: FirstValueKey {
  package typealias Wrapped = CGSize
  package typealias Value = CGSize?
}
