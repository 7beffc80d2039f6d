@_exported import MartletNetworking
@_exported import MartletPublishers
