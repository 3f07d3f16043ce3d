name: 'knight "<b>" \N &amp;'
events: [hit, direction]
variables: {said: string, hunger: float, TB: bool, max_hit_points: int}
any:
  - {push: stunned, event: hit}
states:
  state:
    history: deep
    transitions:
      - {to: end, when: "said == '<img src=x> \" ; %% **b** `c` $$x$$ #35; &lt; \\N } direction LR'"}
      - {to: state, event: direction, when: TB, do: [hunger = 0, max_hit_points = max_hit_points * 2 * 3]}
      - {to: rest, when: hunger > 9}
    states:
      note:
        type: parallel
        states:
          legs:
            states:
              stand: {transitions: [{to: walk, when: hunger > 1}]}
              walk: {transitions: [{to: __swing__, when: after(1)}]}
          arms:
            select: random
            states:
              rest: {weight: 3}
              __swing__:
                leaveWhen: after(0.5)
                transitions: [{to: 決める, when: true}]
      決める:
        type: choice
        transitions:
          - {to: walk, when: hunger < 5}
          - {to: state, when: true}
  stunned:
    transitions:
      - {pop: true, when: after(2)}
      - {to: stunned, event: hit}
      - {to: stunned, event: direction}
  end: {type: exit}
