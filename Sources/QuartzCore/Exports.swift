@_exported import MartletPlatform
