name: boss
variables: {hp: {type: float, default: 100, from: Health.hp}}
any: {to: dead, when: hp <= 0}
states:
  fight:
    type: sequence
    states:
      wary: {use: volley.yaml, succeedWhen: hp < 60}
      roar: {tags: invulnerable, succeedWhen: after(2)}
      furious: {use: volley.yaml, constants: {shots: 3, rest: 1}}
  dead: {}
