name: a choice takes no frame
machine:
  variables: {alarm: trigger, health: {type: int, default: 10}}
  states:
    idle: {transitions: [{to: decide, when: alarm}]}
    decide:
      type: choice
      update: think()
      transitions:
        - {to: flee, when: health < 5}
        - {to: fight, when: true}
    fight: {update: swing()}
    flee: {}
steps:
  - do: [start()]
  - do: [trigger(alarm), tick(0.25)]
    trace: [exit /idle, enter /decide, exit /decide, enter /fight, do swing]
  - {do: [health = 1, goTo(decide)], active: [/flee]}
---
name: choices chain, and see what the hooks before them wrote
machine:
  variables: {n: int}
  states:
    first:
      type: choice
      transitions: [{to: second, when: true, do: n = 1}]
    second:
      type: choice
      enter: n = n + 1
      transitions: [{to: two, when: n == 2}, {to: other, when: true}]
    two: {}
    other: {}
steps:
  - {do: start(), trace: [enter /, enter /first, exit /first, enter /second, exit /second, enter /two]}
---
name: a deferred request comes before the choice
machine:
  states:
    decide:
      type: choice
      enter: goTo(ordered)
      transitions: [{to: chosen, when: true}]
    chosen: {}
    ordered: {}
steps:
  - {do: start(), trace: [enter /, enter /decide, exit /decide, enter /ordered]}
---
name: a choice comes before raised events
machine:
  events: ping
  states:
    decide:
      type: choice
      enter: raise(ping)
      transitions: [{to: chosen, when: true}]
    chosen: {handle: {ping: hear()}}
steps:
  - {do: start(), trace: [enter /, enter /decide, exit /decide, enter /chosen, do hear]}
---
name: a choice reads its own list alone, and leaves triggers for the polled pass
machine:
  variables: {poke: trigger}
  any: [{to: poked, when: poke}]
  states:
    idle: {}
    decide:
      type: choice
      transitions: [{to: chosen, when: poke}, {to: idle, when: true}]
    chosen: {}
    poked: {}
steps:
  - {do: [start(), trigger(poke), goTo(decide)], active: [/chosen]}
  - {do: tick(0.25), active: [/poked]}
