variables: {carried: int, plain: int}
states:
  both:
    type: parallel
    states:
      withCarry:
        states:
          job:
            transitions: [{to: job, when: after(0.75), carry: true, do: carried = carried + 1}]
      without:
        states:
          job:
            transitions: [{to: job, when: after(0.75), do: plain = plain + 1}]
