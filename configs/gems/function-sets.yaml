# Compares actions of one tick with path-finding actions, on a cave whose gems have to be made.
extends: default.yaml
game: {level: flutter}
stop: {generations: 100, seconds: null}
compare:
  runs: 30
  variants:
    steps: {primitives: steps}
    general: {primitives: general}
    paths: {primitives: paths}
