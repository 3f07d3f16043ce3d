# Seed 0 has the phase 0, so it looks at 1 s, 2 s and so on.
name: a costly condition is looked at only once in each period
machine: machines/lookout.yaml
steps:
  - {do: [start(), "answer(sees, true)", "tick(0.25, 3)"], active: [/watch]}
  - {do: tick(0.25), active: [/chase]}
---
# Seed 1 has the phase 0.618, so it looks at 0.382 s, 1.382 s and so on.
name: another seed looks at other times
machine: machines/lookout.yaml
seed: 1
steps:
  - {do: [start(), "answer(sees, true)", "tick(0.125, 3)"], active: [/watch]}
  - {do: tick(0.125), active: [/chase]}
---
name: what happens between two looks is missed
machine: machines/lookout.yaml
steps:
  - do: [start(), "tick(0.25, 4)", "answer(sees, true)", "tick(0.25, 3)"]
  - {do: ["answer(sees, false)", tick(0.25)], active: [/watch]}
  - {do: ["answer(sees, true)", saveAndLoad(), "tick(0.25, 3)"], active: [/watch]}
  - {do: tick(0.25), active: [/chase]}
---
name: a frame longer than the period always looks
machine: machines/lookout.yaml
steps:
  - {do: [start(), tick(1.5), "answer(sees, true)", tick(1)], active: [/chase]}
---
name: a variable that changed between looks is found at the next, and the list goes on meanwhile
machine:
  variables: {near: bool, poke: trigger}
  states:
    watch:
      transitions:
        - {to: chase, when: near, every: 1}
        - {to: watch, when: poke}
    chase: {}
steps:
  - do: [start(), tick(0.25)]
  - {do: [near = true, trigger(poke), tick(0.25)], trace: [exit /watch, enter /watch]}
  - {do: "tick(0.25, 3)", active: [/watch]}
  - {do: tick(0.25), active: [/chase]}
