comment: Holds its post, and fights whoever comes into sight. An order waits until the fight is over.
extends: unit.yaml
constants: {speed: 4, post: FLAG, sight: 5, range: 1.2, damage: 10, cooldown: 0.8}
events: rally
states:
  alive:
    states:
      duty:
        transitions:
          - {to: fight, when: enemy < sight}
          - {to: march, event: rally, force: true}
        states:
          march:
            use: walk.yaml
            constants: {place: post, speed: speed}
            transitions: {to: guard, when: finished()}
          guard: {}
      fight:
        defer: rally
        transitions: {to: duty, when: enemy > sight + 1}
        states:
          charge:
            update: approach(speed)
            transitions: {to: strike, when: enemy <= range}
          strike:
            tags: striking
            enter: strike(damage, range)
            transitions: {to: recover, when: after(0.15)}
          recover:
            transitions: {to: charge, when: after(cooldown)}
