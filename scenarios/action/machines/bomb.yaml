events: [boom, beep, defuse]
handle:
  boom: explode()
  beep: beep()
  defuse: cancel(boom)
states:
  safe: {}
  lit:
    enter: send(boom, 0, 1)
    exit: cancel(boom)
