# Each expected number was computed from the manual's formulas, apart from the engine.
# The first units of seed 0 are 0.88331079, 0.43152797, 0.02643377; of seed 7, 0.52434593, 0.30213898.
name: random follows the entity's stream, also through a save
machine: machines/dice.yaml
steps:
  - {do: raise(roll), variables: {x: 0.88331079}}
  - {do: raise(roll), variables: {x: 0.43152797}}
  - {do: [saveAndLoad(), raise(roll)], variables: {x: 0.02643377}}
---
name: another seed gives another stream, spread between the bounds
machine: machines/dice.yaml
seed: 7
steps:
  - {do: raise(roll), variables: {x: 0.52434593}}
  - {do: [low = 10, high = 20, raise(roll)], variables: {x: 13.0213898}}
---
name: a seed may be negative
machine: machines/dice.yaml
seed: -5
steps:
  - {do: raise(roll), variables: {x: 0.50484294}}
---
# The waits are 2 + 3 * 0.2818 = 2.85 s and 2 + 3 * 0.8026 = 4.41 s.
name: a random after draws once for each entry
machine:
  variables: {rounds: int}
  states:
    idle:
      transitions:
        - {to: idle, when: "after(2, 5)", do: rounds = rounds + 1}
steps:
  - {do: [start(), "tick(0.25, 11)"], variables: {rounds: 0}}
  - {do: tick(0.25), variables: {rounds: 1}}
  - {do: ["tick(0.25, 9)", saveAndLoad(), "tick(0.25, 8)"], variables: {rounds: 1}}
  - {do: tick(0.25), variables: {rounds: 2}}
---
# The first transition would wait 6.1 s, the second 0.76 s.
name: two random afters of one state wait for different times
machine:
  states:
    idle:
      transitions:
        - {to: yawn, when: "after(0, 10)"}
        - {to: stroll, when: "after(0, 10)"}
    yawn: {}
    stroll: {}
seed: 1
steps:
  - {do: [start(), tick(0.75)], active: [/idle]}
  - {do: tick(0.01), active: [/stroll]}
---
# It waits 9.565 s.
name: a random after in an any list uses the draw of the current child
machine:
  any: [{to: bored, when: "after(0, 10)"}]
  states: {idle: {}, bored: {}}
steps:
  - {do: [start(), tick(9.5)], active: [/idle]}
  - {do: tick(0.125), active: [/bored]}
---
# It waits 1 + 2 * 0.8833 = 2.77 s.
name: a label waits for a random time
machine:
  states:
    idle:
      labels:
        default: ["wait(random(1, 3))", yawn()]
steps:
  - do: tick(0.25)
  - {do: "tick(0.25, 11)", trace: []}
  - {do: tick(0.25), trace: [do yawn]}
