events: bell
variables: {frames: int, steps: int, rung: int}
update: frames = frames + 1
physicsUpdate: steps = steps + 1
handle: {bell: rung = rung + 1}
states:
  early: {transitions: [{to: late, when: after(1)}]}
  late: {}
