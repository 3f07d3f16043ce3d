name: guard
variables:
  distance: {type: float, default: 40, from: Body.distance}
events: [noise]
states:
  patrol:
    transitions:
      - {to: chase, when: distance < 10}
      - {to: chase, event: noise}
  chase:
    use: parts/pursuit.yaml
    components: Chasing
    behavior: Shout
