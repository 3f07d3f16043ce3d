format: 1
name: knight
comment: Uses every key.
events: [hit, calm]
process: physics
priority: inner-first
forceResetVariables: true
forceResetNested: false
layout: {/idle: [0, 0]}
variables:
  health: {type: float, default: 100, comment: left}
  combo: {type: int, default: 2}
  armed: {type: bool, default: true}
  mood: {type: string, default: calm}
  foe: entity
  brain: {type: object, transient: true}
  jump: {type: trigger, hold: 0.15}
  poke: trigger
init: combo = 0
handle:
  hit: [health = health - payload(), consume()]
any:
  - {push: stunned, event: hit, reenter: true, label: long}
initial: idle
states:
  stunned:
    blocks: [idle, fight]
    labels:
      long: [wait(2), waitUntil(foe == none), pop()]
    transitions:
      - {pop: true, when: after(1)}
  idle:
    comment: at ease
    animation: {name: sway, blend: 0.25, speed: 2, backwards: true}
    behavior: [gravity(9.8), footsteps]
    enter: 'playSound(sigh, 0.5)'
    exit: trigger(poke)
    pause: cancel(calm)
    resume: send(calm, 1, 2)
    update: mood = 'bored'
    physicsUpdate: armed = not armed
    lateUpdate: health = random(1, 2)
    transitions:
      - {to: fight, when: jump or poke, history: deep, clear: true, do: combo = combo + 1, comment: go}
      - {to: decide, when: seesFoe(), every: 0.25, force: true}
      - {to: idle, when: after(0.7), carry: true}
  decide:
    type: choice
    transitions:
      - {to: fight, when: since(fight) > 3 and brain != none}
      - {to: idle, when: true}
  fight:
    history: shallow
    resetVariables: false
    resetNested: true
    select: best
    leaveWhen: animationFinished()
    variables: {rage: float}
    states:
      slash: {weight: rage * 2}
      both:
        type: parallel
        states: {legs: {}, arms: {}}
      done: {type: exit}
