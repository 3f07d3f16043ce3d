# Seed 0 has the phase 0, so its first turn is the last of the n frames.
name: an interval gives every nth frame, with one physics update, and the clock runs on
machine: machines/counter.yaml
physicsStep: 0.25
steps:
  - {do: [start(), interval(4), send(bell), "tick(0.25, 3)"], variables: {frames: 0, steps: 0, rung: 0}}
  - {do: tick(0.25), active: [/late], variables: {frames: 1, steps: 1, rung: 1}}
  - {do: ["tick(0.25, 2)", saveAndLoad(), tick(0.25)], variables: {frames: 1}}
  - {do: tick(0.25), variables: {frames: 2, steps: 2}}
---
# Seed 1 has the phase 0.618, so its first turn is frame 4 - floor(0.618 * 4) = 2.
name: another seed has other turns, and setting the same interval again changes nothing
machine: machines/counter.yaml
seed: 1
steps:
  - {do: [start(), interval(4), tick(0.25)], variables: {frames: 0}}
  - {do: tick(0.25), variables: {frames: 1}}
  - {do: [interval(4), "tick(0.25, 3)"], variables: {frames: 1}}
  - {do: tick(0.25), variables: {frames: 2}}
---
name: an entity with an interval starts in any frame, and interval 1 gives every frame again
machine: machines/counter.yaml
steps:
  - {do: [interval(10), tick(0.25)], active: [/early], variables: {frames: 0}}
  - {do: [interval(1), "tick(0.25, 2)"], variables: {frames: 2}}
---
name: a trigger waits for the entity's turn
machine:
  variables: {poke: trigger}
  states:
    idle: {transitions: [{to: poked, when: poke}]}
    poked: {}
steps:
  - {do: [start(), interval(3), trigger(poke), "tick(0.25, 2)"], active: [/idle]}
  - {do: tick(0.25), active: [/poked]}
---
name: a time scale stretches timers and delays
machine: machines/counter.yaml
steps:
  - {do: [start(), timeScale(0.5), "send(bell, 0, 1)", "tick(0.25, 7)"], active: [/early], variables: {rung: 0}}
  - {do: [saveAndLoad(), tick(0.25)], active: [/late], variables: {rung: 1, frames: 8}}
---
name: time scale 0 freezes an entity, and keeps a new one from starting
machine: machines/counter.yaml
steps:
  - {do: [timeScale(0), tick(0.25)], active: []}
  - {do: [start(), "tick(1, 5)"], active: [/early], variables: {frames: 0, steps: 0}}
  - {do: [timeScale(2), tick(0.25)], active: [/early]}
  - {do: tick(0.25), active: [/late]}
---
# With carry the jobs end at 0.75, 1.5, 2.25 and 3 s; without it, at 1, 2 and 3 s.
name: carry passes the overshoot on
machine: machines/jobs.yaml
steps:
  - {do: [start(), "tick(0.5, 2)"], variables: {carried: 1, plain: 1}}
  - {do: [saveAndLoad(), tick(0.5)], variables: {carried: 2, plain: 1}}
  - {do: "tick(0.5, 3)", variables: {carried: 4, plain: 3}}
---
name: a carried loop yields the same at an interval
machine: machines/jobs.yaml
steps:
  - {do: [start(), interval(5), "tick(0.125, 240)"], variables: {carried: 40, plain: 24}}
---
name: no more than one frame is carried
machine:
  variables: {ready: bool}
  states:
    wait: {transitions: [{to: work, when: ready and after(1), carry: true}]}
    work: {transitions: [{to: done, when: after(1)}]}
    done: {}
steps:
  - {do: [start(), "tick(0.25, 20)", ready = true, tick(0.25)], active: [/work]}
  - {do: "tick(0.25, 2)", active: [/work]}
  - {do: tick(0.25), active: [/done]}
