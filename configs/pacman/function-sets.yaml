# Compares rating trees, with and without route sensors, and action trees.
game: {name: pacman}
population: {size: 50}
islands: {count: 1}
evaluation: {validation_episodes: 32, test_episodes: 200}
stop: {generations: 25}
compare:
  runs: 30
  variants:
    rating: {primitives: rating}
    rating-basic: {primitives: rating-basic}
    actions: {primitives: actions}
