name: volley
constants: {shots: 1, rest: 2}
states:
  fire: {enter: shoot(shots), transitions: {to: fire, when: after(rest)}}
