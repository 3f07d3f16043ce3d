extends: 1
constants: {speed: 4, tool: pick}
remove: nap
variables:
  load: {default: 3}
states:
  gather:
    tags: underground
    transitions: {to: idle, when: call, first: true}
    states:
      light: {before: walk, succeedWhen: true}
===
format: 2
events: [order, bell]
constants: {speed: 2, full: 10, tool: axe, patience: 0.5, brave: false}
variables:
  hp: {type: float, default: full, from: Health.hp}
  load: {type: int, default: 1, comment: carried}
  call: {type: trigger, hold: patience}
any: {push: flee, when: hp < 5 and not brave, every: patience}
states:
  idle:
    enter:
      if: load > 0
      then: [load = 0, drop(tool)]
      else: {if: brave, then: succeed(), else: fail()}
    transitions:
      - {to: gather, event: [order, bell]}
      - {to: nap, when: call}
  gather:
    use: 2
    constants: {speed: speed}
    transitions: {to: idle, when: succeeded() or failed()}
  flee:
    defer: order
    select: best
    states:
      run: {weight: hp > 1, transitions: {to: caught, when: after(3)}}
      caught: {type: exit, fails: true, weight: 0}
    transitions: {pop: true, when: reached(caught)}
  nap: {}
===
type: sequence
onResume: restart
constants: {speed: 1, seconds: 4 / speed}
variables:
  hp: {type: float, default: 10, from: Health.hp}
tags: working
states:
  plan: {task: findPath(speed)}
  walk: {components: Moving, succeedWhen: after(seconds), failWhen: hp < 2}
