name: pursuit
extends: ../walk.yaml
constants: {pace: RUN}
