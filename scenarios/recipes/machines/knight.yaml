name: knight
variables: {attack: trigger, speed: float}
states:
  stand: {animation: idle, transitions: [{to: swing, when: attack}, {to: run, when: speed > 0}]}
  run: {animation: {blend: 0.1}, transitions: {to: stand, when: speed == 0}}
  swing: {animation: {speed: 1.5}, transitions: {to: stand, when: animationFinished()}}
