events: order
variables: {danger: bool}
tags: worker
any: {push: flee, when: danger}
states:
  idle:
    transitions: {to: gather, event: order}
  gather:
    type: sequence
    onResume: restart
    tags: busy
    transitions:
      - {to: idle, when: succeeded(), do: {if: danger, then: drop(), else: stack()}}
      - {to: idle, when: failed()}
    states:
      plan: {task: 'findPath("<tree>")'}
      walk: {use: parts/walk.yaml, constants: {patience: 30}}
      getIn:
        type: fallback
        states:
          knock: {failWhen: after(1)}
          kick: {task: kick()}
  flee:
    defer: order
    transitions: {pop: true, when: reached(lost)}
    states:
      run: {transitions: {to: lost, when: after(3)}}
      lost: {type: exit, fails: true}
