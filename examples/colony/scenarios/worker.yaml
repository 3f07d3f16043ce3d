name: a worker who has fled walks back before it goes on chopping
machine: ../worker.yaml
steps:
  - do: [goTo(work), succeedTask(findPath), "answer(arrived, true)", "tick(0.1, 4)"]
    active: chop
  - do: [enemy = 2, tick(0.1)]
    active: flee
    tags: fleeing
  - do: [enemy = 9, tick(0.1)]
    active: toTree/plan
---
name: a worker is Building only while it builds
machine: ../worker.yaml
steps:
  - do: goTo(build)
    components: Building
  - do: [enemy = 2, tick(0.1)]
    components: []
---
name: a worker who finds no path rests
machine: ../worker.yaml
steps:
  - do: [goTo(work), failTask(findPath), "tick(0.1, 4)"]
    active: rest
---
name: the bell waits until a flight is over
machine: ../worker.yaml
steps:
  - do: [enemy = 2, tick(0.1), send(bell), tick(0.1)]
    active: flee
  - do: [enemy = 9, "tick(0.1, 2)"]
    active: shelter/plan
