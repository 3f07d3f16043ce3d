variables: {hunger: float, fatigue: float}
states:
  busy:
    select: best
    initial: idle
    states:
      eat: {weight: hunger}
      sleep: {weight: fatigue}
      idle: {weight: 0}
  away:
    transitions: [{to: busy, when: true, history: shallow}]
