@_exported import Foundation
@_exported import MartletLogging
