variables:
  jump: {type: trigger, hold: 0.3}
  grounded: bool
  jumps: int
states:
  air:
    transitions:
      - {to: air, when: grounded and jump, do: jumps = jumps + 1}
      - {to: ground, when: grounded}
  ground: {}
