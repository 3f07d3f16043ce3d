name: guard
comment: Walks its round, looks into noises, fights, flees when hurt, and respawns.

# The game writes health, distance and noise. Distances are in metres, speeds in metres a second.
variables:
  health: {type: float, default: 100}
  distance: {type: float, default: 100, comment: to the intruder}
  ammo: {type: int, default: 5}
  noise: trigger

states:
  alive:
    enter: health = 100
    transitions:
      - {to: dead, when: health <= 0}
    states:
      calm:
        select: random
        transitions:
          - {to: combat, when: distance < 11}
          - {to: alert, when: noise}
        states:
          idle:
            weight: 1
            transitions:
              - {to: patrol, when: "after(0.5, 2)"}
          patrol:
            weight: 6
            behavior: patrol(3.5)
            transitions:
              - {to: calm, when: "after(2, 7)", comment: choose again}
          rest:
            weight: 0.5
            transitions:
              - {to: idle, when: "after(1, 3)"}
      alert:
        transitions:
          - {to: combat, when: distance < 11}
          - {to: calm, when: "after(1.2, 2)"}
        states:
          investigate:
            transitions:
              - {to: search, when: after(0.5)}
          search:
            behavior: approach(1.5)
      combat:
        transitions:
          - {to: flee, when: health < 35}
          - {to: alert, when: distance > 15}
        states:
          chase:
            behavior: approach(8)
            transitions:
              - {to: attack, when: distance < 6 and ammo > 0}
              - {to: reload, when: ammo == 0}
          attack:
            behavior: circle(6)
            transitions:
              - {to: chase, when: distance >= 8 or ammo == 0}
            states:
              windup:
                transitions:
                  - {to: strike, when: "after(0.2, 0.5)"}
              strike:
                enter: ammo = ammo - 1
                transitions:
                  - {to: recover, when: after(0.06)}
              recover:
                transitions:
                  - {to: windup, when: after(0.3)}
          reload:
            enter: ammo = 5
            behavior: approach(-3)
            transitions:
              - {to: chase, when: after(1)}
      flee:
        behavior: approach(-9)
        exit: health = health + 30
        transitions:
          - {to: calm, when: distance > 24 or after(3)}
  dead:
    behavior: corpse
    transitions:
      - {to: alive, when: "after(3, 5)"}
