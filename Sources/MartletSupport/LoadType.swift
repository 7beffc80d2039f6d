import Foundation

/// A type of a module that SwiftPM has linked in, or else of a library that is loaded now.
package func loadType(_ mangledName: String, from library: String) -> Any.Type? {
  _typeByName(mangledName) ?? dlopen(library, RTLD_LAZY).flatMap { _ in _typeByName(mangledName) }
}
