name: a transition is held until the state may be left
machine: machines/swing.yaml
steps:
  - {do: [start(), trigger(walk), "tick(0.25, 3)"], active: [/swing]}
  - {do: tick(0.25), trace: [exit /swing, enter /walking]}
---
name: a later transition replaces the held one
machine: machines/swing.yaml
steps:
  - do: [start(), trigger(walk), tick(0.25), trigger(block), tick(0.25)]
  - {do: "tick(0.25, 2)", active: [/blocking]}
---
name: of two transitions held in one pass the first stays
machine: machines/swing.yaml
steps:
  - {do: [start(), trigger(walk), trigger(block), "tick(0.25, 4)"], active: [/walking]}
---
name: a forced transition goes at once, and the held one is dropped with its source
machine: machines/swing.yaml
steps:
  - {do: [start(), trigger(walk), tick(0.25), trigger(hit), tick(0.25)], active: [/hurt]}
  - {do: [goTo(swing), "tick(0.25, 8)"], active: [/swing]}
---
name: a request is never held
machine: machines/swing.yaml
steps:
  - {do: [start(), goTo(walking)], active: [/walking]}
---
name: a held event transition keeps its payload, also through a save
machine: machines/swing.yaml
steps:
  - {do: [start(), "raise(order, 7)", tick(0.5), saveAndLoad()], active: [/swing], variables: {got: 0}}
  - {do: tick(0.5), active: [/obeying], variables: {got: 7}}
---
name: an inner state holds an outer transition, while its own siblings and pushes go on
machine:
  variables: {leave: trigger, stun: trigger, done: bool}
  states:
    fight:
      transitions:
        - {to: away, when: leave}
        - {push: stunned, when: stun}
      states:
        combo:
          leaveWhen: done
          states:
            first: {transitions: [{to: second, when: after(0.25)}]}
            second: {}
    stunned: {}
    away: {}
steps:
  - {do: [start(), trigger(leave), tick(0.25)], active: [/fight/combo/second]}
  - {do: [done = true, tick(0.25)], active: [/away]}
  - {do: [done = false, goTo(fight), trigger(stun), tick(0.125)], active: [/stunned]}
