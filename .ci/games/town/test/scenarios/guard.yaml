name: a guard that is approached gives chase
machine: ../../main/resources/machines/guard.yaml
steps:
  - do: [distance = 3, tick(0.1)]
    active: [stride]
---
name: so does one that hears a noise
machine: ../../main/resources/machines/guard.yaml
steps:
  - do: tick(0.1)
    active: [patrol]
  - do: [send(noise), tick(0.1)]
    active: [stride]
