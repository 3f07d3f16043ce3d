extends: parts/fighter.yaml
constants: {post: HALL, health: 40, damage: 6, speed: 3, sight: 4}
states:
  alive: {tags: raider}
