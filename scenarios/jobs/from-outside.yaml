name: from outside, succeed and fail mean the root's current child, and the first outcome stays
machine:
  states:
    work:
      states: {dig: {transitions: {to: rest, when: succeeded()}}, rest: {}}
      transitions: [{to: paid, when: succeeded()}, {to: fired, when: failed()}]
    paid: {}
    fired: {}
steps:
  - {do: [start(), succeed()], active: [/work/dig]}
  - {do: [fail(), tick(0.25)], active: [/paid]}
  - {do: [goTo(work), fail(), saveAndLoad(), tick(0.25)], active: [/fired]}
---
name: a command answers every open ticket of its name, and no other
machine:
  states:
    both:
      type: parallel
      states:
        left: {states: {ask: {task: find(1), transitions: {to: left/done, when: succeeded()}}, done: {}}}
        right: {states: {ask: {task: find(2), transitions: {to: right/done, when: succeeded()}}, done: {}}}
        voice: {states: {ask: {task: talk(), transitions: {to: voice/done, when: succeeded()}}, done: {}}}
steps:
  - {do: [succeedTask(talk), start(), succeedTask(find), tick(0.25)], active: [left/done, right/done, voice/ask]}
  - {do: delete(), tags: [], components: [], trace: [exit /both/voice/ask, cancel talk, exit /both/voice, exit /both/right/done, exit /both/right, exit /both/left/done, exit /both/left, exit /both, exit /]}
