name: a jump pressed just before landing is taken
machine: machines/jumper.yaml
steps:
  - {do: [start(), trigger(jump), tick(0.125)], active: [/air], variables: {jump: true}}
  - {do: [grounded = true, tick(0.125)], active: [/air], variables: {jumps: 1, jump: false}}
---
name: a jump pressed too early is forgotten
machine: machines/jumper.yaml
steps:
  - do: [start(), trigger(jump), "tick(0.125, 2)"]
  - {do: [grounded = true, tick(0.125)], active: [/ground], variables: {jumps: 0, jump: false}}
---
name: a held trigger has ended when exactly its time has passed
machine: machines/jumper.yaml
steps:
  - do: [start(), trigger(jump), "tick(0.1, 2)"]
  - {do: [grounded = true, tick(0.1)], active: [/ground], variables: {jumps: 0}}
---
name: a held trigger is seen by the next pass, however long the frame
machine: machines/jumper.yaml
steps:
  - {do: [start(), grounded = true, trigger(jump), tick(5)], variables: {jumps: 1}}
---
name: setting a held trigger again renews it
machine: machines/jumper.yaml
steps:
  - do: [start(), trigger(jump), "tick(0.125, 2)", trigger(jump), tick(0.125)]
  - {do: [grounded = true, tick(0.125)], variables: {jumps: 1}}
---
name: one press gives one jump
machine: machines/jumper.yaml
steps:
  - {do: [start(), grounded = true, trigger(jump), "tick(0.01, 5)"], variables: {jumps: 1}}
---
name: stop discards a held trigger
machine: machines/jumper.yaml
steps:
  - do: [start(), trigger(jump), stop(), start()]
  - {do: [grounded = true, tick(0.125)], active: [/ground], variables: {jumps: 0}}
---
name: a held trigger keeps what is left of its time in a save
machine: machines/jumper.yaml
steps:
  - do: [start(), trigger(jump), tick(0.125), saveAndLoad()]
  - {do: [grounded = true, tick(0.125)], variables: {jumps: 1}}
  - do: [grounded = false, trigger(jump), "tick(0.125, 2)", saveAndLoad()]
  - {do: [grounded = true, tick(0.125)], active: [/ground], variables: {jumps: 1}}
---
name: a transition that does not read a held trigger leaves it set
machine:
  variables: {attack: {type: trigger, hold: 1}}
  states:
    recover: {transitions: [{to: idle, when: after(0.5)}]}
    idle: {transitions: [{to: swing, when: attack}]}
    swing: {}
steps:
  - {do: [start(), trigger(attack), "tick(0.25, 2)"], active: [/idle]}
  - {do: tick(0.25), active: [/swing], variables: {attack: false}}
---
name: an event transition uses up a held trigger too
machine:
  events: land
  variables: {jump: {type: trigger, hold: 1}}
  states:
    air: {transitions: [{to: bounce, event: land, when: jump}]}
    bounce: {}
steps:
  - {do: [start(), trigger(jump), tick(0.25), raise(land)], active: [/bounce], variables: {jump: false}}
