events: roll
variables: {x: float, low: float, high: {type: float, default: 1}}
handle:
  roll: x = random(low, high)
states: {idle: {}}
