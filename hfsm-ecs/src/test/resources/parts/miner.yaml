extends: worker.yaml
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
