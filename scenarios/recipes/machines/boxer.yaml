name: boxer
variables: {punch: {type: trigger, hold: 0.3}}
states:
  guard: {transitions: {to: jab, when: punch}}
  jab:
    enter: strike(4)
    transitions: [{to: hook, when: punch and after(0.3)}, {to: guard, when: after(0.6)}]
  hook: {enter: strike(9), transitions: {to: guard, when: after(0.8)}}
