import CGTK
import Foundation

/// Lets closures handle GObject signals. Handlers live as long as the object.
@MainActor enum Signal {
  private final class Handler {
    let body: (UnsafeBufferPointer<GValue>) -> Bool

    init(_ body: @escaping (UnsafeBufferPointer<GValue>) -> Bool) { self.body = body }
  }

  /// The arguments of a signal, after the object itself.
  struct Arguments {
    fileprivate let values: UnsafeBufferPointer<GValue>

    private subscript(index: Int) -> UnsafePointer<GValue>? { values.baseAddress?.advanced(by: index + 1) }

    func int(_ index: Int) -> Int { Int(g_value_get_int(self[index])) }
    func unsigned(_ index: Int) -> UInt32 { g_value_get_uint(self[index]) }
    func string(_ index: Int) -> String { g_value_get_string(self[index]).map { String(cString: $0) } ?? "" }
    func pointer<Pointee>(_ index: Int) -> UnsafeMutablePointer<Pointee>? {
      g_value_peek_pointer(self[index])?.assumingMemoryBound(to: Pointee.self)
    }
    func double(_ index: Int) -> Double { g_value_get_double(self[index]) }
    func point(_ index: Int) -> CGPoint { CGPoint(x: double(index), y: double(index + 1)) }
  }

  /// Connects a handler that says whether it dealt with the event.
  @discardableResult static func handle(
    _ name: String, of object: UnsafeMutableRawPointer?, _ body: @escaping (Arguments) -> Bool
  ) -> gulong {
    let handler: UnsafeMutableRawPointer = Unmanaged.passRetained(Handler { body(Arguments(values: $0)) }).toOpaque()

    let closure: UnsafeMutablePointer<GClosure> = g_closure_new_simple(guint(MemoryLayout<GClosure>.size), handler)
    g_closure_set_marshal(closure) { closure, result, count, values, _, _ in
      guard let data = closure?.pointee.data else { return }
      let isHandled: Bool = Unmanaged<Handler>.fromOpaque(data).takeUnretainedValue().body(
        UnsafeBufferPointer(start: values, count: Int(count)))
      guard let result else { return }
      // A drop target answers with an action instead.
      if martlet_holds_flags(result) != 0 {
        g_value_set_flags(result, isHandled ? GDK_ACTION_COPY.rawValue : 0)
      } else {
        g_value_set_boolean(result, isHandled ? 1 : 0)
      }
    }
    g_closure_add_finalize_notifier(closure, handler) { data, _ in
      data.map { Unmanaged<Handler>.fromOpaque($0).release() }
    }
    return g_signal_connect_closure(object, name, closure, 0)
  }

  static func observe(_ name: String, of object: UnsafeMutableRawPointer?, _ body: @escaping (Arguments) -> Void) {
    handle(name, of: object) { arguments in
      body(arguments)
      return false
    }
  }
}

extension OpaquePointer {
  var raw: UnsafeMutableRawPointer { UnsafeMutableRawPointer(self) }

  /// The name of a GObject's class.
  var typeName: String { String(cString: g_type_name_from_instance(raw.assumingMemoryBound(to: GTypeInstance.self))) }
}

extension UnsafeMutablePointer {
  /// The same GObject as one of its other classes.
  func cast<Other>() -> UnsafeMutablePointer<Other> {
    UnsafeMutableRawPointer(self).assumingMemoryBound(to: Other.self)
  }
}
