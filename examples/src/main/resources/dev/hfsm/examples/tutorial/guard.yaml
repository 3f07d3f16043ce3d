name: guard
events: [noise]
variables:
  distance: {type: float, default: 40}

states:
  calm:
    transitions:
      - {to: chase, when: distance < 10}
      - {to: search, event: noise}
    states:
      patrol:
        transitions:
          - {to: rest, when: "after(2, 4)"}
      rest:
        transitions:
          - {to: patrol, when: after(1)}
  search:
    transitions:
      - {to: chase, when: distance < 10}
      - {to: calm, when: after(2)}
  chase:
    behavior: approach(3)
    transitions:
      - {to: calm, when: distance > 15}
