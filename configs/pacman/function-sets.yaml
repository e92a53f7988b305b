# Compares rating trees, with and without route sensors, and action trees.
extends: default.yaml
population: {size: 100}
evaluation: {racing_episodes: 13, validation_episodes: 100, test_episodes: 500}
stop: {generations: 30, seconds: null}
compare:
  runs: 20
  variants:
    rating: {primitives: rating}
    rating-basic: {primitives: rating-basic}
    actions: {primitives: actions}
