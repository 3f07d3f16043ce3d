name: pursuit
extends: ../walk.yaml
constants: {steps: 1}
