@_exported import Foundation
@_exported import MartletData
@_exported import MartletFoundation
@_exported import Observation
