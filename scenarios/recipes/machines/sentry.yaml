name: sentry
events: hit
any: {push: stunned, event: hit}
states:
  patrol: {update: walk(), transitions: {to: rest, when: after(3)}}
  rest: {transitions: {to: patrol, when: after(1)}}
  stunned:
    components: Dazed
    transitions: [{to: stunned, event: hit}, {pop: true, when: after(1)}]
