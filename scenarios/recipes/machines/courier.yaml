name: courier
variables: {tries: int}
states:
  trip:
    type: sequence
    enter: tries = tries + 1
    states:
      plan: {task: findPath()}
      walk: {update: steer(), succeedWhen: arrived(), failWhen: after(30)}
    transitions:
      - {to: paid, when: succeeded()}
      - {to: trip, when: failed() and tries < 3}
      - {to: lost, when: failed()}
  paid: {}
  lost: {enter: callForHelp()}
