events: order
variables: {walk: trigger, block: trigger, hit: trigger, got: float}
states:
  swing:
    leaveWhen: after(1)
    transitions:
      - {to: hurt, when: hit, force: true}
      - {to: walking, when: walk}
      - {to: blocking, when: block}
      - {to: obeying, event: order, do: got = payload()}
  walking: {}
  blocking: {}
  obeying: {}
  hurt: {}
