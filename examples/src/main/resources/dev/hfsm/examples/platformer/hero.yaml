name: hero
comment: Runs, jumps, swings a sword three times in a row, and is stunned by a bite.
process: physics
events: [steer, jumpKey, attackKey, hurt]

variables:
  direction: {type: float, comment: "-1 for left, 1 for right"}
  hearts: {type: int, default: 3}
  jump: {type: trigger, hold: 0.15, comment: a press just before landing still counts}
  attack: {type: trigger, hold: 0.1}

behavior: body
handle:
  steer: direction = payload()
  jumpKey: trigger(jump)
  attackKey: trigger(attack)

states:
  free:
    transitions:
      - {push: stunned, event: hurt, when: since(stunned) > 1, comment: a second of grace}
      - {to: down, when: inPit(), force: true}
      - {to: home, when: atFlag(), force: true}
    states:
      ground:
        behavior: walk(260 * direction)
        transitions:
          - {to: rise, when: jump}
          - {to: combo, when: attack}
          - {to: fall, when: not grounded()}
        states:
          idle:
            animation: idle
            transitions:
              - {to: run, when: direction != 0}
          run:
            animation: run
            transitions:
              - {to: idle, when: direction == 0}
      air:
        behavior: walk(260 * direction)
        transitions:
          - {to: ground, when: grounded()}
        states:
          rise:
            animation: rise
            enter: launch(780)
            transitions:
              - {to: fall, when: not rising()}
          fall:
            animation: fall
            transitions:
              - {to: rise, when: jump and since(ground) < 0.1, comment: coyote time}
      combo:
        comment: A swing is never cut short. A key pressed during it takes effect at its end.
        transitions:
          - {to: rise, when: jump and grounded()}
        states:
          slash:
            animation: slash
            leaveWhen: animationFinished()
            labels:
              default: [wait(0.1), strike(1)]
            transitions:
              - {to: backhand, when: attack}
              - {to: ground, when: animationFinished()}
          backhand:
            animation: backhand
            leaveWhen: animationFinished()
            labels:
              default: [wait(0.1), strike(1)]
            transitions:
              - {to: finisher, when: attack}
              - {to: ground, when: animationFinished()}
          finisher:
            animation: finisher
            leaveWhen: animationFinished()
            labels:
              default: [wait(0.15), strike(2)]
            transitions:
              - {to: ground, when: animationFinished()}
  stunned:
    animation: stunned
    enter: [hearts = hearts - 1, launch(400)]
    transitions:
      - {to: down, when: hearts == 0 and after(0.5), clear: true}
      - {pop: true, when: after(0.5)}
  down:
    enter: tellGame(lost)
  home:
    animation: idle
    enter: tellGame(won)
