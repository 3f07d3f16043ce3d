comment: Shoots from afar, and backs away from whoever comes close.
extends: parts/fighter.yaml
constants: {sight: 7, range: 6, damage: 6, cooldown: 1.2}
states:
  alive:
    tags: archer
    states:
      fight:
        states:
          recover:
            transitions: {to: backOff, when: enemy < 2.5, first: true}
          backOff:
            update: approach(-speed)
            transitions: {to: charge, when: after(cooldown)}
