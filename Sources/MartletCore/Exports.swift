@_exported import Foundation
@_exported import MartletFoundation
@_exported import MartletGraphics
@_exported import MartletPublishers
@_exported import MartletTransfer
@_exported import Observation
