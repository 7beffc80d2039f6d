@_exported import MartletTransfer
