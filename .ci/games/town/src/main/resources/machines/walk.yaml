name: walk
constants: {steps: 0}
states:
  stride:
    update: walk(steps)
