# The machines of docs/recipes.md do what that page says.
name: a stun pauses the timer beneath it, and another hit starts it again
machine: machines/sentry.yaml
steps:
  - {do: [start(), tick(2), raise(hit)], active: [/stunned], components: [Dazed]}
  - {do: [tick(0.75), raise(hit), tick(0.75)], active: [/stunned]}
  - {do: tick(0.25), active: [/patrol], components: []}
  - {do: tick(1), active: [/rest]}
---
name: a press a little early continues the combo, and none ends it
machine: machines/boxer.yaml
steps:
  - {do: [trigger(punch), tick(0.1), tick(0.1), trigger(punch), tick(0.1)], active: [/jab]}
  - {do: tick(0.1), active: [/hook]}
  - {do: [tick(0.8), trigger(punch), tick(0.1), "tick(0.1, 6)"], active: [/guard]}
---
name: a boss goes through its phases, and healing does not take it back
machine: machines/boss.yaml
steps:
  - {do: tick(1), active: [wary/fire]}
  - {do: [hp = 50, tick(1)], active: [roar], tags: [invulnerable]}
  - {do: [hp = 100, tick(2)], active: [furious/fire], tags: []}
  - {do: tick(1), trace: [exit /fight/furious/fire, enter /fight/furious/fire, do shoot]}
  - {do: [hp = 0, tick(1)], active: [/dead]}
---
name: a soldier charges on the order, and flees without a leader
machine: machines/soldier.yaml
steps:
  - {do: start(), tags: [following]}
  - {do: raise(charge), active: [/attack], tags: []}
  - {do: tick(1), active: [/rout]}
---
name: orders are carried out in turn until a halt drops them
machine: machines/builder.yaml
steps:
  - {do: ["send(build, 1)", "send(build, 2)", "send(build, 3)", tick(1)], variables: {site: 1}}
  - {do: "tick(1, 3)", active: [/busy], variables: {site: 2}}
  - {do: [raise(halt), "tick(1, 5)"], active: [/idle], variables: {site: 2}}
---
name: a courier tries three times
machine: machines/courier.yaml
steps:
  - {do: [start(), failTask(findPath), "tick(1, 2)"], active: [plan], variables: {tries: 2}}
  - {do: [succeedTask(findPath), "tick(1, 32)"], active: [plan], variables: {tries: 3}}
  - {do: [failTask(findPath), "tick(1, 2)"], active: [/lost]}
---
name: a swing ends with its animation
machine: machines/knight.yaml
steps:
  - {do: [trigger(attack), tick(0.1)], active: [/swing]}
  - {do: [speed = 1, "tick(0.1, 2)"], active: [/run]}
