extends: parts/fighter.yaml
constants: {health: 120}
states:
  alive: {tags: soldier}
