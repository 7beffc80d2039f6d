@_exported import MartletApp
@_exported import MartletControls
@_exported import MartletCore
@_exported import MartletKits
@_exported import MartletPlatform
