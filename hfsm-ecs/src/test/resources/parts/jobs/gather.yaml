type: sequence
onResume: restart
constants: {speed: 1, seconds: 4 / speed}
variables:
  hp: {type: float, default: 10, from: Health.hp}
tags: working
states:
  plan: {task: findPath(speed)}
  walk: {components: Moving, succeedWhen: after(seconds), failWhen: hp < 2}
