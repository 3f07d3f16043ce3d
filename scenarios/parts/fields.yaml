name: a field variable has its default until a command sets it
machine: machines/soldier.yaml
steps:
  - {do: tick(0.25), variables: {hp: 10}}
  - {do: ["tick(0.25, 3)", hp = hp - 10, tick(0.25)], active: [/dead], variables: {hp: 0}}
---
name: a field keeps its value through resets, a restart and a load
machine:
  states:
    walk:
      variables: {blocked: {type: bool, from: Path.blocked}, steps: {type: int, from: Path.steps}}
      transitions: {to: wait, when: blocked and steps == 16777217}
    wait: {}
steps:
  - {do: ["setVariable(walk/steps, 16777217)", tick(0.25)], active: [/walk]}
  - {do: ["setVariable(blocked, true)", goTo(walk), restart(), saveAndLoad(), tick(0.25)], active: [/wait]}
---
name: two variables from one field are one value
machine:
  variables: {hp: {type: float, from: Health.hp}, life: {type: float, from: Health.hp}}
  states: {idle: {}}
steps:
  - {do: hp = 3, variables: {life: 3}}
