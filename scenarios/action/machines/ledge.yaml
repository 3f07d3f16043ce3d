variables: {jump: trigger}
states:
  ground: {}
  air:
    transitions:
      - {to: jumping, when: jump and since(ground) < 0.3}
  jumping: {}
