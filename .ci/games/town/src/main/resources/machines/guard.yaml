name: guard
variables:
  distance: {type: float, default: 40}
events: [noise]
states:
  patrol:
    transitions:
      - {to: chase, when: distance < 10}
      - {to: chase, event: noise}
  chase:
    use: parts/pursuit.yaml
    behavior: Shout
