import Foundation
import MartletCLDR

/// What a measurement is of, which decides the unit that a region shows it in.
public struct MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
  /// CLDR's name for it, or nil to keep the unit.
  fileprivate let name: String?

  /// The unit that the region uses for amounts of that size.
  public static var general: Self { Self(name: "default") }
  /// The measurement's own unit.
  public static var asProvided: Self { Self(name: nil) }
}

extension MeasurementFormatUnitUsage where UnitType == UnitLength {
  /// A length on a person.
  public static var person: Self { Self(name: "person") }
  /// A person's height.
  public static var personHeight: Self { Self(name: "person-height") }
  /// A distance by road.
  public static var road: Self { Self(name: "road") }
  /// The focal length of a lens.
  public static var focalLength: Self { Self(name: "focal-length") }
  /// A depth of rain.
  public static var rainfall: Self { Self(name: "rainfall") }
  /// A depth of snow.
  public static var snowfall: Self { Self(name: "snowfall") }
  /// How far one can see.
  public static var visibility: Self { Self(name: "visiblty") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitMass {
  /// A person's weight.
  public static var personWeight: Self { Self(name: "person") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitTemperature {
  /// The temperature of the air.
  public static var weather: Self { Self(name: "weather") }
  /// The temperature of a body.
  public static var person: Self { Self(name: "person") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitEnergy {
  /// The energy in food.
  public static var food: Self { Self(name: "food") }
  /// The energy spent in exercise.
  public static var workout: Self { Self(name: "food") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitSpeed {
  /// The speed of wind.
  public static var wind: Self { Self(name: "wind") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitPressure {
  /// The pressure of the air.
  public static var barometric: Self { Self(name: "baromtrc") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitVolume {
  /// An amount of liquid.
  public static var liquid: Self { Self(name: "fluid") }
}

extension Measurement where UnitType: Dimension {
  /// Writes a measurement in the units and the language of a locale.
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    /// How the unit is written.
    public struct UnitWidth: Codable, Hashable, Sendable {
      fileprivate let width: CLDR.Width

      /// As in "59 feet".
      public static var wide: Self { Self(width: .wide) }
      /// As in "59 ft".
      public static var abbreviated: Self { Self(width: .short) }
      /// As in "59′".
      public static var narrow: Self { Self(width: .narrow) }
    }

    /// How the unit is written.
    public var width: UnitWidth
    /// The language and the region.
    public var locale: Locale
    /// What decides the unit.
    public var usage: MeasurementFormatUnitUsage<UnitType>
    /// How the number is written, or nil for a precision that suits it.
    public var numberFormatStyle: FloatingPointFormatStyle<Double>?
    fileprivate var hidesScale: Bool = false

    /// Creates the style.
    public init(
      width: UnitWidth, locale: Locale = .autoupdatingCurrent, usage: MeasurementFormatUnitUsage<UnitType> = .general,
      numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) {
      (self.width, self.locale, self.usage, self.numberFormatStyle) = (width, locale, usage, numberFormatStyle)
    }

    public func locale(_ locale: Locale) -> Self {
      var copy: Self = self
      copy.locale = locale
      return copy
    }

    public func format(_ measurement: Measurement) -> String {
      let numbers: FloatingPointFormatStyle<Double> = (numberFormatStyle ?? .number).locale(locale)
      var (shown, conversion): (Measurement, String) = (measurement, "")
      if let name = usage.name, UnitNames.hasRegionalUnits(measurement.unit) {
        if UnitNames.name(of: measurement.unit) == nil { shown.convert(to: type(of: measurement.unit).baseUnit()) }
        conversion = " usage/\(name)"
      }
      let plain: String = "\(numbers.format(shown.value)) \(shown.unit.symbol)"
      guard let unit = UnitNames.name(of: shown.unit) else { return plain }
      var (value, skeleton): (Double, String) = (
        shown.value, "unit/\(unit)\(conversion) unit-width-\(width.width.rawValue)"
      )
      if hidesScale, let converted = icu(value, skeleton + " .######")?.shown {
        (value, skeleton) = (converted, "measure-unit/temperature-generic unit-width-\(width.width.rawValue)")
      }
      guard numberFormatStyle != nil else {
        let keepsDecimals: Bool = conversion.isEmpty || measurement.unit is UnitTemperature
        return icu(value, skeleton + (keepsDecimals ? " .######" : ""))?.text ?? plain
      }

      // A number style does not reveal its settings, so ICU is asked for as many decimals as the style shows. That
      // gives the right plural, and the style's own text then takes the number's place.
      guard let converted = icu(value, skeleton + " .#########")?.shown else { return plain }
      let sample: String = numbers.locale(Locale(identifier: "en_US_POSIX")).format(converted)
      let decimals: Int = sample.drop { $0 != "." }.dropFirst().prefix(while: \.isNumber).count
      let precision: String = decimals == 0 ? "precision-integer" : "." + String(repeating: "0", count: decimals)
      guard let (text, rounded) = icu(value, skeleton + " " + precision), let digits = icu(rounded, precision)?.text,
        let range = text.range(of: digits, options: .backwards)
      else { return plain }
      // Twelve inches may have carried over into a foot.
      return text.replacingCharacters(
        in: range, with: numbers.format(abs(rounded - converted) <= 1 ? converted : rounded))
    }

    private func icu(_ value: Double, _ skeleton: String) -> (text: String, shown: Double)? {
      CLDR.format(value, skeleton: skeleton, locale: locale.identifier)
    }
  }

  /// The measurement in the user's units, abbreviated.
  public func formatted() -> String { FormatStyle(width: .abbreviated).format(self) }

  /// The measurement in a format.
  public func formatted<S: Foundation.FormatStyle>(_ style: S) -> S.FormatOutput where S.FormatInput == Self {
    style.format(self)
  }
}

extension Measurement.FormatStyle where UnitType == UnitTemperature {
  /// Creates a style for temperatures, which can leave out "C" or "F".
  public init(
    width: UnitWidth = .abbreviated, locale: Locale = .autoupdatingCurrent,
    usage: MeasurementFormatUnitUsage<UnitType> = .general, hidesScaleName: Bool,
    numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) {
    self.init(width: width, locale: locale, usage: usage, numberFormatStyle: numberFormatStyle)
    hidesScale = hidesScaleName
  }
}

extension FormatStyle {
  /// A measurement in the units and the language of a locale.
  public static func measurement<UnitType: Dimension>(
    width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: MeasurementFormatUnitUsage<UnitType> = .general,
    numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitType>.FormatStyle {
    Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
  }
}

extension FormatStyle where Self == Measurement<UnitTemperature>.FormatStyle {
  /// A temperature, which can leave out "C" or "F".
  public static func measurement(
    width: Self.UnitWidth = .abbreviated, usage: MeasurementFormatUnitUsage<UnitTemperature> = .general,
    hidesScaleName: Bool, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self {
    Self(width: width, usage: usage, hidesScaleName: hidesScaleName, numberFormatStyle: numberFormatStyle)
  }
}
