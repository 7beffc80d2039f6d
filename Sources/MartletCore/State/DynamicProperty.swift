import MartletSupport

/// A stored property of a view that is brought up to date before the view's body runs.
public protocol DynamicProperty {
  /// Called just before the body, after the dynamic properties within this one have been updated.
  mutating func update()
}

extension DynamicProperty {
  public mutating func update() {}
}

/// A dynamic property that needs its view's node.
protocol NodeProperty: DynamicProperty {
  /// `slot` is the property's own, and lives as long as the node.
  @MainActor mutating func install(in node: Node, name: String, slot: inout AnyObject?)
}

private protocol DynamicContainer: DynamicProperty {
  static var valueType: Any.Type { get }
}

/// Lets the dynamic properties of something that is not a view, such as a style, work inside a view that holds it.
package struct Dynamic<Value>: DynamicContainer {
  package var value: Value

  package init(_ value: Value) { self.value = value }

  fileprivate static var valueType: Any.Type { Value.self }
}

/// Where the dynamic properties of a type are, inner ones first.
@MainActor struct DynamicProperties {
  private typealias Step = @MainActor (UnsafeMutableRawPointer, Node, inout AnyObject?) -> Void

  private var steps: [(offset: Int, run: Step)] = []

  init(of type: Any.Type) { addFields(of: type, at: 0) }

  private mutating func addFields(of type: Any.Type, at offset: Int) {
    for field in TypePlan.fields(of: type)
    where Conformances.candidate(field.type, for: (any DynamicProperty).self) != nil {
      if let property = Conformances.candidate(field.type, for: (any NodeProperty).self) as? any NodeProperty.Type {
        steps.append((offset + field.offset, Self.installing(property, name: field.name)))
      } else if let container = Conformances.candidate(field.type, for: (any DynamicContainer).self)
        as? any DynamicContainer.Type
      {
        addFields(of: container.valueType, at: offset + field.offset)
      } else if let property = field.type as? any DynamicProperty.Type {
        addFields(of: property, at: offset + field.offset)
        steps.append((offset + field.offset, Self.updating(property)))
      }
    }
  }

  private static func installing<Property: NodeProperty>(_: Property.Type, name: String) -> Step {
    { address, node, slot in
      address.assumingMemoryBound(to: Property.self).pointee.install(in: node, name: name, slot: &slot)
    }
  }

  private static func updating<Property: DynamicProperty>(_: Property.Type) -> Step {
    { address, _, _ in address.assumingMemoryBound(to: Property.self).pointee.update() }
  }

  func install<Value>(in value: inout Value, node: Node, slots: inout [AnyObject?]) {
    guard !steps.isEmpty else { return }
    if slots.isEmpty { slots = Array(repeating: nil, count: steps.count) }
    withUnsafeMutablePointer(to: &value) { base in
      for (index, step) in steps.enumerated() {
        step.run(UnsafeMutableRawPointer(base) + step.offset, node, &slots[index])
      }
    }
  }
}
