events: [noise]
variables:
  distance: {type: float, from: Position.x}

states:
  calm:
    transitions:
      - {to: chase, when: distance < 10}
      - {to: search, event: noise}
    states:
      patrol:
        transitions: {to: rest, when: after(3)}
      rest:
        transitions: {to: patrol, when: after(1)}
  search:
    transitions:
      - {to: chase, when: distance < 10}
      - {to: calm, when: after(2)}
  chase:
    components: Chasing
    transitions: {to: calm, when: distance < 2, do: backOff(20)}
