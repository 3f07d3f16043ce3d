name: a jump just after the ledge still counts
machine: machines/ledge.yaml
steps:
  - {do: [goTo(air), tick(0.125), trigger(jump), tick(0.125)], active: [/jumping]}
---
name: a jump long after the ledge does not
machine: machines/ledge.yaml
steps:
  - {do: [goTo(air), "tick(0.125, 2)", trigger(jump), tick(0.125)], active: [/air]}
---
name: since is infinite for a state that was never active
machine: machines/ledge.yaml
steps:
  - {do: [start(air), trigger(jump), tick(0.125)], active: [/air]}
---
name: a cooldown ends by itself
machine:
  variables: {dashes: int}
  states:
    idle: {transitions: [{to: dash, when: since(dash) >= 1}]}
    dash:
      enter: dashes = dashes + 1
      transitions: [{to: idle, when: after(0.5)}]
steps:
  - {do: tick(0.25), active: [/dash]}
  - {do: "tick(0.25, 5)", active: [/idle], variables: {dashes: 1}}
  - {do: tick(0.25), active: [/dash], variables: {dashes: 2}}
---
name: since is 0 while active or paused and in the exit hook, and restart forgets it
machine:
  variables: {seen: float, atExit: {type: float, default: -1}}
  update: seen = since(work)
  states:
    rest: {}
    work: {exit: atExit = since(work)}
    stun: {}
steps:
  - {do: tick(1), variables: {seen: .inf}}
  - {do: [goTo(work), tick(1)], variables: {seen: 0}}
  - {do: [push(stun), tick(1)], variables: {seen: 0}}
  - {do: [pop(), goTo(rest), "tick(0.5, 3)"], variables: {seen: 1.5, atExit: 0}}
  - {do: [saveAndLoad(), tick(0.5)], variables: {seen: 2}}
  - {do: [restart(), tick(1)], variables: {seen: .inf}}
---
name: since counts from a manual exit
machine:
  variables: {seen: float}
  update: seen = since(work)
  states: {work: {}, rest: {}}
steps:
  - {do: [tick(1), exitState(), tick(0.5)], active: [/work], variables: {seen: 0.5}}
  - {do: [goTo(rest), tick(0.5)], variables: {seen: 1}}
