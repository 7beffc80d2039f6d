import SwiftData
import SwiftUI
import Testing

struct MigrationTests {
  enum First: VersionedSchema {
    static let versionIdentifier = Schema.Version(1, 0, 0)
    static var models: [any PersistentModel.Type] { [Person.self] }

    @Model final class Person {
      var name: String
      var age: Int
      var pets: [Pet] = []

      init(_ name: String, _ age: Int, pets: [Pet] = []) {
        self.name = name
        self.age = age
        self.pets = pets
      }
    }

    @Model final class Pet {
      var kind: String
      var owner: Person?
      init(_ kind: String) { self.kind = kind }
    }
  }

  /// It adds and renames, and drops nothing.
  enum Grown {
    @Model final class Person {
      @Attribute(originalName: "name") var fullName = ""
      var age = 0.0
      var token = UUID()
      var motto: String?
      @Relationship(originalName: "pets") var animals: [Animal] = []
      var home: Home?
      init() {}
    }

    @Model final class Animal {
      @Attribute(.externalStorage) var kind = ""
      var owner: Person?
      init() {}
    }

    @Model final class Home {
      var floors = 1
      init() {}
    }
  }

  enum Second: VersionedSchema {
    static let versionIdentifier = Schema.Version(2, 0, 0)
    static var models: [any PersistentModel.Type] { [Person.self] }

    @Model final class Person {
      @Attribute(.unique) var name = ""
      var initial = ""
      init() {}
    }
  }

  enum Third: VersionedSchema {
    static let versionIdentifier = Schema.Version(3, 0, 0)
    static var models: [any PersistentModel.Type] { [Person.self] }

    @Model final class Person {
      @Attribute(.unique) var name = ""
      @Attribute(originalName: "initial") var letter = ""
      init() {}
    }
  }

  enum Plan: SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { [First.self, Second.self, Third.self] }
    static let stages: [MigrationStage] = [
      .custom(
        fromVersion: First.self, toVersion: Second.self,
        willMigrate: { context in
          var seen: Set<String> = []
          for person in try context.all(First.Person.self) where !seen.insert(person.name).inserted {
            context.delete(person)
          }
          try context.save()
        },
        didMigrate: { context in
          for person in try context.all(Second.Person.self) {
            guard let first = person.name.first else { throw CancellationError() }
            person.initial = String(first)
          }
        }),
      .lightweight(fromVersion: Second.self, toVersion: Third.self),
    ]
  }

  enum Retyped {
    @Model final class Person {
      var age = ""
      init() {}
    }
  }

  enum Demanding {
    @Model final class Person {
      var height: Int
      init(height: Int) { self.height = height }
    }
  }

  let disk: Disk

  init() throws {
    disk = try Disk()
    try disk.open(First.Person.self).save(
      First.Person("Ann", 30, pets: [First.Pet("dog"), First.Pet("cat")]), First.Person("Bo", 40))
  }

  @Test func additionsAndRenamesAreAutomatic() throws {
    for _ in 0..<2 {
      let context = try disk.open(Grown.Person.self)
      let people = try context.all(Grown.Person.self)
      #expect(people.map(\.fullName) == ["Ann", "Bo"] && people.map(\.age) == [30, 40])
      #expect(people[0].animals.map(\.kind) == ["dog", "cat"] && people[0].animals[0].owner === people[0])
      #expect(people[0].token != people[1].token && people[0].motto == nil && people[0].home == nil)
    }
    #expect(try disk.files == ["my data.store"])
  }

  @Test func droppingDataKeepsABackup() throws {
    #expect(try disk.open(Second.Person.self).all(Second.Person.self).map(\.name) == ["Ann", "Bo"])
    let backup = try disk.folder.read(#require(try disk.files.first { $0.contains(".backup-") }))
    try backup.write(to: disk.url)
    #expect(try disk.open(First.Person.self).all(First.Person.self)[0].pets.count == 2)
  }

  @Test func aPlanRunsEachStageOnce() throws {
    try disk.open(First.Person.self).save(First.Person("Ann", 50))
    let context = try disk.open(Third.Person.self, plan: Plan.self)
    #expect(try context.all(Third.Person.self).map(\.letter) == ["A", "B"])
    try context.all(Third.Person.self)[0].letter = "X"
    try context.save()
    #expect(try disk.open(Third.Person.self, plan: Plan.self).all(Third.Person.self).map(\.letter) == ["X", "B"])
    #expect(throws: SwiftDataError.backwardMigration) { try disk.open(Second.Person.self, plan: Plan.self) }
  }

  @Test func aModelThatThePlanLacksGoesThroughIt() throws {
    try disk.open(First.Person.self, ModelTests.Seat.self).save(ModelTests.Seat("A", 1, "Ann"))
    let context = try disk.open(Third.Person.self, ModelTests.Seat.self, plan: Plan.self)
    #expect(
      try context.all(Third.Person.self).map(\.letter) == ["A", "B"] && context.all(ModelTests.Seat.self).count == 1)
    #expect(try disk.open(Third.Person.self, ModelTests.Seat.self).all(Third.Person.self).count == 2)
    #expect(throws: SwiftDataError.backwardMigration) { try disk.open(First.Person.self) }
  }

  @Test func containersOfOtherClassesShareAFile() throws {
    let people = try disk.open(First.Person.self)
    try disk.open(ModelTests.Seat.self).save(ModelTests.Seat("A", 1, "Ann"))
    try people.save(First.Person("Cy", 1))
    #expect(try disk.open(First.Person.self).all(First.Person.self).count == 3)
    #expect(try disk.open(ModelTests.Seat.self).all(ModelTests.Seat.self).count == 1 && disk.files == ["my data.store"])
  }

  @Test func aMigrationThatFailsLeavesTheFileUntouched() throws {
    try disk.open(First.Person.self).save(First.Person("", 1), First.Person("", 2))
    let before = try disk.bytes
    #expect(failure { try disk.open(Retyped.Person.self) }?.contains("Person.age has changed its type") == true)
    #expect(failure { try disk.open(Demanding.Person.self) }?.contains("Person.height needs a default value") == true)
    #expect(failure { try disk.open(Second.Person.self) }?.contains("Person has duplicates") == true)
    #expect(failure { try disk.open(Third.Person.self, plan: Plan.self) }?.hasPrefix(disk.url.path) == true)
    #expect(try disk.bytes == before && disk.files == ["my data.store"])
  }

  @Test func aRunningCopyDoesNotWriteToAMigratedStore() throws {
    let old = try disk.open(First.Person.self)
    _ = try disk.open(Grown.Person.self)
    #expect(failure { try old.save(First.Person("Cy", 1)) }?.contains("has migrated the store") == true)
  }
}
