name: soldier
events: charge
variables: {leader: entity}
any: {to: rout, when: leader == none}
states:
  follow: {tags: following, update: keepNear(leader), transitions: {to: attack, event: charge}}
  attack: {transitions: {to: follow, when: after(5)}}
  rout: {update: flee()}
