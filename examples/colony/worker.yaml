comment: Fells a tree, carries the wood to a house and builds. It flees from raiders, and then goes on.
extends: parts/unit.yaml
constants: {speed: 4}
events: bell
states:
  alive:
    any: {push: flee, when: enemy < 3}
    states:
      rest:
        tags: resting
        transitions:
          - {to: shelter, event: bell}
          - {to: work, when: "after(0, 9)"}
      work:
        type: sequence
        states:
          gather:
            type: sequence
            onResume: restart
            states:
              toTree: {use: parts/walk.yaml, constants: {place: TREE, speed: speed}, tags: seeking}
              chop: {succeedWhen: after(2.5), tags: chopping}
          deliver:
            type: sequence
            onResume: restart
            states:
              toSite: {use: parts/walk.yaml, constants: {place: SITE, speed: speed * 0.8}, tags: carrying}
              build: {components: Building, succeedWhen: after(2), tags: building}
        transitions:
          - {to: shelter, event: bell, force: true}
          - {to: work, when: succeeded()}
          - {to: rest, when: failed()}
      shelter:
        use: parts/walk.yaml
        constants: {place: HALL, speed: speed * 1.5}
        tags: resting
        transitions: {to: rest, when: finished()}
      flee:
        tags: fleeing
        defer: bell
        update: approach(-speed * 1.2)
        transitions: {pop: true, when: enemy > 5}
