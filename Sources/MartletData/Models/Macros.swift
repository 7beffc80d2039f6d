import Observation

/// Makes a class persistent and observable. Each stored property is saved, unless it is `@Transient`.
@attached(member, names: named(_record), named(_entity), named(init(_blank:)))
@attached(memberAttribute) @attached(extension, conformances: PersistentModel)
public macro Model() = #externalMacro(module: "MartletMacros", type: "ModelMacro")

@attached(accessor, names: named(get), named(set)) @attached(peer, names: prefixed(_stored_))
public macro _Persisted(_ index: Int) = #externalMacro(module: "MartletMacros", type: "PersistedMacro")

/// Says how a property is stored. `originalName` is its name in an earlier version of the app.
@attached(peer)
public macro Attribute(
  _ options: Schema.Attribute.Option..., originalName: String? = nil, hashModifier: String? = nil
) =
  #externalMacro(module: "MartletMacros", type: "ModelMarkMacro")

/// Says how a property that holds other models is kept.
@attached(peer)
public macro Relationship(
  _ options: Schema.Relationship.Option..., deleteRule: Schema.Relationship.DeleteRule = .nullify,
  minimumModelCount: Int? = 0,
  maximumModelCount: Int? = 0, originalName: String? = nil, inverse: AnyKeyPath? = nil, hashModifier: String? = nil
) = #externalMacro(module: "MartletMacros", type: "ModelMarkMacro")

/// Leaves a property out of the store. It needs a default value.
@attached(peer)
public macro Transient() = #externalMacro(module: "MartletMacros", type: "ModelMarkMacro")

/// Makes each group of properties unique. Saving a new model with the same values updates the one that has them.
@freestanding(declaration)
public macro Unique<T: PersistentModel>(_ constraints: [PartialKeyPath<T>]...) =
  #externalMacro(module: "MartletMacros", type: "ModelMarkMacro")

/// Makes fetches by each group of properties faster.
@freestanding(declaration)
public macro Index<T: PersistentModel>(_ indices: [PartialKeyPath<T>]...) =
  #externalMacro(module: "MartletMacros", type: "ModelMarkMacro")

/// Gives an actor a context of its own, and `init(modelContainer:)`.
@attached(member, names: named(modelExecutor), named(modelContainer), named(init))
@attached(extension, conformances: ModelActor)
public macro ModelActor() = #externalMacro(module: "MartletMacros", type: "ModelActorMacro")
