name: walk
constants: {pace: STAND}
states:
  stride:
    update: walk(pace)
