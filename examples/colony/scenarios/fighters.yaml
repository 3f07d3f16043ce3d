name: a soldier closes in to strike
machine: ../soldier.yaml
steps:
  - do: [enemy = 4, "tick(0.1, 3)"]
    active: charge
  - do: [enemy = 0.5, tick(0.1)]
    active: strike
    tags: [soldier, striking]
---
name: an archer shoots from afar, and backs off
machine: ../archer.yaml
steps:
  - do: [enemy = 5, "tick(0.1, 3)"]
    active: strike
  - do: [enemy = 2, "tick(0.1, 3)"]
    active: backOff
---
name: a raider falls when its health is gone
machine: ../raider.yaml
steps:
  - do: [hp = 0, tick(0.1)]
    tags: fallen
