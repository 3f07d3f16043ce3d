name: a wave follows each peace, until the houses stand
machine: ../match.yaml
steps:
  - do: [workers = 4500, unbuilt = 10, "tick(1, 9)"]
    active: raid
  - do: tick(1)
    active: peace
    variables: {wave: 2}
  - do: [unbuilt = 0, tick(1)]
    active: won
---
name: the match is lost with the workers
machine: ../match.yaml
steps:
  - do: [workers = 4500, unbuilt = 10, tick(1), workers = 2999, tick(1)]
    active: lost
