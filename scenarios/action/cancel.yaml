name: cancel drops the queued events of one name, delayed or not
machine: machines/bomb.yaml
steps:
  - do: [start(), send(boom), "send(boom, 0, 1)", "send(beep, 0, 1)"]
  - {do: [cancel(boom), "tick(0.5, 4)"], trace: [do beep]}
---
name: an event sent after a cancel arrives
machine: machines/bomb.yaml
steps:
  - do: [start(), "send(boom, 0, 1)", cancel(boom), "send(boom, 0, 2)"]
  - {do: "tick(0.5, 3)", trace: []}
  - {do: tick(0.5), trace: [do explode]}
---
name: a state cancels its own fuse when it is left, also after a load
machine: machines/bomb.yaml
steps:
  - do: [goTo(lit), tick(0.5), saveAndLoad()]
  - {do: [goTo(safe), "tick(0.5, 4)"], trace: [exit /lit, enter /safe]}
  - {do: [goTo(lit), "tick(0.5, 2)"], trace: [exit /safe, enter /lit, do explode]}
---
name: a handler cancels an event that is due in the same frame
machine: machines/bomb.yaml
steps:
  - do: [start(), send(defuse), send(boom)]
  - {do: "tick(0.5, 2)", trace: []}
