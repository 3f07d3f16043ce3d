# The game's names, for hfsm check, test and edit. Vocabulary.write replaces this file.
vocabulary: 1
actions:
  aim: {parameters: [[TREE, SITE, HALL, FLAG]]}
  approach: {parameters: [float], comment: "Heads for the nearest enemy, or away at a negative speed"}
  follow: {parameters: [float]}
  spawn: {parameters: [string, int]}
  strike: {parameters: [int, float], comment: "Hurts the nearest enemy by the damage, if it is in range"}
  vanish: {}
  warn: {}
conditions:
  arrived: {}
tasks:
  findPath: {}
fields:
  Realm.raiders: {type: int}
  Realm.unbuilt: {type: int}
  Realm.workers: {type: int}
  Unit.enemyDistance: {type: float}
  Unit.hp: {type: int}
components:
  Building: {}
  Realm: {}
  Unit: {}
