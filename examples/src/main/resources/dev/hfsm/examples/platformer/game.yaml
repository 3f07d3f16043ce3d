name: game
comment: The screens. The level runs only while gameplay is active.
events: [confirm, pause, quit, won, lost]

states:
  menu:
    transitions:
      - {to: gameplay, event: confirm}
  gameplay:
    behavior: playLevel
    transitions:
      - {push: paused, event: pause}
      - {to: victory, event: won}
      - {to: defeat, event: lost}
  paused:
    transitions:
      - {pop: true, event: pause}
      - {to: menu, event: quit, clear: true}
  victory:
    transitions:
      - {to: gameplay, event: confirm}
  defeat:
    transitions:
      - {to: gameplay, event: confirm}
