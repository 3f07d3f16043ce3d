comment: The colony wins when its houses stand, and loses when too few workers are left.
variables:
  wave: int
  unbuilt: {type: int, from: Realm.unbuilt}
  workers: {type: int, from: Realm.workers}
  raiders: {type: int, from: Realm.raiders}
states:
  founding:
    enter: spawn(worker, 4500)
    transitions: {to: playing, when: workers > 0}
  playing:
    transitions:
      - {to: lost, when: workers < 3000}
      - {to: won, when: unbuilt == 0}
    states:
      peace:
        enter:
          - wave = wave + 1
          - warn()
          - spawn(soldier, 100)
          - spawn(archer, 60)
        transitions: {to: raid, when: after(8)}
      raid:
        enter: spawn(raider, 150 * wave)
        transitions: {to: peace, when: after(1) and raiders == 0 or after(15)}
  won: {tags: over}
  lost: {tags: over}
