import Foundation

/// CLDR's names for Foundation's units.
enum UnitNames {
  static func name(of unit: Dimension) -> String? { names.first { $0.unit == unit }?.name }

  /// Whether regions differ in their units for this kind of quantity. Others are shown as they are.
  static func hasRegionalUnits(_ unit: Dimension) -> Bool {
    unit is UnitLength || unit is UnitMass || unit is UnitTemperature || unit is UnitSpeed || unit is UnitArea
      || unit is UnitVolume || unit is UnitEnergy || unit is UnitPressure || unit is UnitPower || unit is UnitDuration
  }

  private static func list<Unit: Dimension>(_ pairs: KeyValuePairs<Unit, String>) -> [(unit: Dimension, name: String)] {
    pairs.map { ($0, $1) }
  }

  private static let names: [(unit: Dimension, name: String)] = [
    list([
      UnitLength.kilometers: "kilometer", .meters: "meter", .decimeters: "decimeter", .centimeters: "centimeter",
      .millimeters: "millimeter", .micrometers: "micrometer", .nanometers: "nanometer", .picometers: "picometer",
      .inches: "inch", .feet: "foot", .yards: "yard", .miles: "mile", .scandinavianMiles: "mile-scandinavian",
      .lightyears: "light-year", .nauticalMiles: "nautical-mile", .fathoms: "fathom", .furlongs: "furlong",
      .astronomicalUnits: "astronomical-unit", .parsecs: "parsec",
    ]),
    list([
      UnitMass.kilograms: "kilogram", .grams: "gram", .milligrams: "milligram", .micrograms: "microgram",
      .ounces: "ounce", .pounds: "pound", .stones: "stone", .metricTons: "tonne", .shortTons: "ton", .carats: "carat",
      .ouncesTroy: "ounce-troy",
    ]),
    list([UnitTemperature.celsius: "celsius", .fahrenheit: "fahrenheit", .kelvin: "kelvin"]),
    list([
      UnitSpeed.metersPerSecond: "meter-per-second", .kilometersPerHour: "kilometer-per-hour",
      .milesPerHour: "mile-per-hour", .knots: "knot",
    ]),
    list([
      UnitDuration.hours: "hour", .minutes: "minute", .seconds: "second", .milliseconds: "millisecond",
      .microseconds: "microsecond", .nanoseconds: "nanosecond",
    ]),
    list([
      UnitArea.squareKilometers: "square-kilometer", .squareMeters: "square-meter",
      .squareCentimeters: "square-centimeter", .squareInches: "square-inch", .squareFeet: "square-foot",
      .squareYards: "square-yard", .squareMiles: "square-mile", .acres: "acre", .hectares: "hectare",
    ]),
    list([
      UnitVolume.liters: "liter", .deciliters: "deciliter", .centiliters: "centiliter", .milliliters: "milliliter",
      .megaliters: "megaliter", .cubicKilometers: "cubic-kilometer", .cubicMeters: "cubic-meter",
      .cubicCentimeters: "cubic-centimeter", .cubicInches: "cubic-inch", .cubicFeet: "cubic-foot",
      .cubicYards: "cubic-yard", .cubicMiles: "cubic-mile", .acreFeet: "acre-foot", .bushels: "bushel",
      .teaspoons: "teaspoon", .tablespoons: "tablespoon", .fluidOunces: "fluid-ounce", .cups: "cup", .pints: "pint",
      .quarts: "quart", .gallons: "gallon", .imperialGallons: "gallon-imperial",
      .imperialFluidOunces: "fluid-ounce-imperial", .metricCups: "cup-metric",
    ]),
    list([
      UnitEnergy.kilojoules: "kilojoule", .joules: "joule", .kilocalories: "kilocalorie", .calories: "calorie",
      .kilowattHours: "kilowatt-hour",
    ]),
    list([
      UnitPower.gigawatts: "gigawatt", .megawatts: "megawatt", .kilowatts: "kilowatt", .watts: "watt",
      .milliwatts: "milliwatt", .horsepower: "horsepower",
    ]),
    list([
      UnitPressure.newtonsPerMetersSquared: "pascal", .hectopascals: "hectopascal", .kilopascals: "kilopascal",
      .megapascals: "megapascal", .bars: "bar", .millibars: "millibar", .inchesOfMercury: "inch-ofhg",
      .millimetersOfMercury: "millimeter-ofhg", .poundsForcePerSquareInch: "pound-force-per-square-inch",
    ]),
    list([
      UnitAngle.degrees: "degree", .arcMinutes: "arc-minute", .arcSeconds: "arc-second", .radians: "radian",
      .revolutions: "revolution",
    ]),
    list([UnitAcceleration.metersPerSecondSquared: "meter-per-square-second", .gravity: "g-force"]),
    list([UnitFrequency.hertz: "hertz", .kilohertz: "kilohertz", .megahertz: "megahertz", .gigahertz: "gigahertz"]),
    list([
      UnitInformationStorage.bits: "bit", .bytes: "byte", .kilobytes: "kilobyte", .megabytes: "megabyte",
      .gigabytes: "gigabyte", .terabytes: "terabyte", .petabytes: "petabyte", .kilobits: "kilobit",
      .megabits: "megabit", .gigabits: "gigabit", .terabits: "terabit",
    ]),
    list([UnitFuelEfficiency.litersPer100Kilometers: "liter-per-100-kilometer", .milesPerGallon: "mile-per-gallon"]),
    list([UnitElectricCurrent.amperes: "ampere", .milliamperes: "milliampere"]),
    list([UnitElectricPotentialDifference.volts: "volt"]), list([UnitElectricResistance.ohms: "ohm"]),
    list([UnitIlluminance.lux: "lux"]),
  ].flatMap { $0 }
}
