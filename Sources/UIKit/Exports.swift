@_exported import MartletKits
