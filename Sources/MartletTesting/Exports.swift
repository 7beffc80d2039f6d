@_exported import MartletHeadless
