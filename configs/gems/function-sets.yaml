# Compares actions of one tick with path-finding actions, on a cave where the order of play matters.
extends: default.yaml
game: {level: avalanche}
stop: {generations: 300, seconds: null}
compare:
  runs: 30
  variants:
    steps: {primitives: steps}
    general: {primitives: general}
    paths: {primitives: paths}
