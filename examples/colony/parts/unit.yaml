comment: All that units have in common. Distances are in tiles, and speeds in tiles a second.
constants: {health: 30, speed: 3}
variables:
  hp: {type: int, from: Unit.hp, default: health}
  enemy: {type: float, from: Unit.enemyDistance, default: 100}
states:
  alive:
    transitions: {to: fallen, when: hp <= 0, force: true}
  fallen:
    tags: fallen
    transitions: {to: gone, when: after(4)}
  gone:
    type: exit
    enter: vanish()
