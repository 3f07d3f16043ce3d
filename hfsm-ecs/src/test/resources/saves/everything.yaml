# Uses all that a save holds. version-1.save was saved from it, so it must not change.
name: everything
events: [poke, echo, leave]
variables:
  x: float
  count: int
  armed: {type: bool, default: true}
  mood: {type: string, default: calm}
  friend: entity
  gear: object
  cache: {type: object, transient: true}
  jump: {type: trigger, hold: 0.4}
  ping: trigger
handle:
  poke: "send(echo, count, 0.33)"
  echo: [x = payload(), count = count + 1, armed = not armed]
any:
  - {push: stun, event: poke}
states:
  body:
    type: parallel
    variables: {stamina: {type: float, default: 1}}
    init: "stamina = random(2, 3)"
    history: deep
    transitions:
      - {to: rest, event: leave, do: x = payload()}
    states:
      legs:
        select: random
        states:
          walk:
            leaveWhen: after(0.6)
            update: stamina = stamina - 0.01
            transitions:
              - {to: pick, when: jump}
              - {to: run, when: ping or x > 4, every: 0.17}
          pick:
            type: choice
            transitions: [{to: walk, when: since(run) < 0.73}, {to: run, when: true}]
          run:
            physicsUpdate: x = x + 0.125
            transitions:
              - {to: walk, when: "after(0.1, 0.9)", carry: true}
              - {to: walk, when: physicsUpdates(7)}
      arms:
        states:
          swing:
            labels:
              default: ["wait(random(0.2, 0.8))", "mood = 'wild'", label(again)]
              again: [wait(0.41), goTo(guard)]
          guard:
            transitions: [{pop: true, when: updates(9)}]
  rest:
    blocks: stun
    transitions: [{to: body, when: after(0.52)}]
  stun:
    labels: {long: [wait(0.21), count = count + 10]}
    transitions: [{pop: true, when: updates(5)}]
