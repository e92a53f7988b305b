# Compares the runner's primitive sets: what is looking ahead worth?
extends: default.yaml
population: {size: 50}
stop: {generations: 25, seconds: null}
compare:
  runs: 12
  variants:
    steering: {primitives: steering}
    basic: {primitives: basic}
    full: {primitives: full}
    foresight: {primitives: foresight}
