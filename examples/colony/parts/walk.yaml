comment: Goes to a place, and fails if no way leads there.
constants: {place: HALL, speed: 3}
type: sequence
onResume: restart
states:
  plan:
    comment: >-
      It always lasts as long, so a load, which starts the search again, changes nothing.
      What cannot wait for that has force.
    enter: aim(place)
    task: findPath()
    leaveWhen: after(0.1)
  follow:
    update: follow(speed)
    succeedWhen: arrived()
