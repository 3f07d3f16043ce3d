name: best picks the highest weight, the first of equals, and else the entry state
machine: machines/needs.yaml
steps:
  - {do: [hunger = 1, fatigue = 2, start()], active: [/busy/sleep]}
  - {do: [hunger = 2, goTo(busy)], active: [/busy/eat]}
  - {do: [hunger = 0, fatigue = -1, goTo(busy)], active: [/busy/idle]}
---
name: a target and history win over the weights
machine: machines/needs.yaml
steps:
  - {do: [hunger = 9, start(sleep)], active: [/busy/sleep]}
  - {do: [goTo(away), tick(0.25)], active: [/busy/sleep]}
---
name: weights are read after the enter hook, with the selecting state's variables
machine:
  states:
    busy:
      select: best
      variables: {urge: float}
      enter: urge = 2
      states: {idle: {}, eat: {weight: urge}}
steps:
  - {do: start(), trace: [enter /, enter /busy, enter /busy/eat]}
---
# Seed 0 draws 0.883, 0.432, 0.026, 0.971. Below 0.25 is rare; below 0.75, common.
name: random picks in proportion to the positive weights
machine:
  select: random
  states:
    never: {weight: -4}
    rare: {}
    common: {weight: 2}
    last: {}
steps:
  - {do: start(), active: [/last]}
  - {do: restart(), active: [/common]}
  - {do: [saveAndLoad(), restart()], active: [/rare]}
  - {do: restart(), active: [/last]}
---
name: random draws nothing when no weight is positive
machine:
  select: random
  initial: b
  variables: {x: float}
  states:
    a: {weight: 0}
    b: {weight: 0, enter: "x = random(0, 1)"}
steps:
  - {do: start(), active: [/b], variables: {x: 0.88331079}}
