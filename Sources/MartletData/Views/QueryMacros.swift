import MartletCore

/// Fetches by a descriptor. Changes to the result have the transaction, if there is one.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query<Element: PersistentModel>(_ descriptor: FetchDescriptor<Element>, transaction: Transaction? = nil) =
  #externalMacro(module: "MartletMacros", type: "QueryMacro")

/// Fetches by a descriptor, and animates changes to the result.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query<Element: PersistentModel>(_ descriptor: FetchDescriptor<Element>, animation: Animation) =
  #externalMacro(module: "MartletMacros", type: "QueryMacro")

/// Fetches what a predicate picks, in an order.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query<Element: PersistentModel>(
  filter: Predicate<Element>? = nil, sort descriptors: [SortDescriptor<Element>] = [], transaction: Transaction? = nil
) = #externalMacro(module: "MartletMacros", type: "QueryMacro")

/// Fetches what a predicate picks, in an order, and animates changes to the result.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query<Element: PersistentModel>(
  filter: Predicate<Element>? = nil, sort descriptors: [SortDescriptor<Element>] = [], animation: Animation
) = #externalMacro(module: "MartletMacros", type: "QueryMacro")

/// Fetches what a predicate picks, in the order of a property.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query<Element: PersistentModel, Value: Comparable>(
  filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value> & Sendable, order: SortOrder = .forward,
  transaction: Transaction? = nil
) = #externalMacro(module: "MartletMacros", type: "QueryMacro")

/// Fetches what a predicate picks, in the order of an optional property.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query<Element: PersistentModel, Value: Comparable>(
  filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?> & Sendable, order: SortOrder = .forward,
  transaction: Transaction? = nil
) = #externalMacro(module: "MartletMacros", type: "QueryMacro")

/// Fetches what a predicate picks, in the order of a property, and animates changes to the result.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query<Element: PersistentModel, Value: Comparable>(
  filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value> & Sendable, order: SortOrder = .forward,
  animation: Animation
) = #externalMacro(module: "MartletMacros", type: "QueryMacro")

/// Fetches what a predicate picks, in the order of an optional property, and animates changes to the result.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query<Element: PersistentModel, Value: Comparable>(
  filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?> & Sendable, order: SortOrder = .forward,
  animation: Animation
) = #externalMacro(module: "MartletMacros", type: "QueryMacro")

/// Fetches every model.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query(transaction: Transaction? = nil) = #externalMacro(module: "MartletMacros", type: "QueryMacro")

/// Fetches every model, and animates changes to the result.
@attached(accessor) @attached(peer, names: prefixed(_))
public macro Query(animation: Animation) = #externalMacro(module: "MartletMacros", type: "QueryMacro")
