name: burglar
variables: {seen: {type: bool, from: Burglar.seen}}
states:
  heist:
    type: sequence
    transitions: [{to: hide, when: seen}, {to: heist, when: succeeded() or failed()}]
    states:
      approach: {update: walk(), succeedWhen: atDoor()}
      getIn:
        type: fallback
        states: {unlock: {update: unlock()}, kick: {update: kick()}}
      rob: {update: [loot(), succeed()]}
  hide: {update: hide(), transitions: {to: heist, when: not seen}}
