states:
  watch:
    transitions:
      - {to: chase, when: sees(), every: 1}
  chase: {}
