name: slime
comment: Crawls to and fro by a label, which goes on where it was after a flinch.
process: physics
events: [hurt]

variables:
  pace: float
  health: {type: float, default: 4}

behavior: body
handle:
  hurt: health = health - payload()

states:
  patrol:
    animation: crawl
    behavior: walk(pace)
    update: bite()
    labels:
      default:
        - pace = -70
        - wait(1.4)
        - pace = 0
        - wait(0.6)
        - pace = 70
        - wait(1.4)
        - pace = 0
        - wait(0.6)
        - label(default)
    transitions:
      - {push: flinch, event: hurt}
  flinch:
    animation: flinch
    enter: launch(220)
    transitions:
      - {to: burst, when: health <= 0, clear: true}
      - {to: flinch, event: hurt}
      - {pop: true, when: after(0.5)}
  burst:
    animation: burst
    transitions:
      - {to: gone, when: animationFinished()}
  gone:
    type: exit
