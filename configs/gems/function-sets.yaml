# Compares actions of one tick with path-finding actions, on a cave where the order of play matters.
game: {name: gems, level: avalanche}
population: {size: 50}
islands: {count: 2}
stop: {generations: 150}
compare:
  runs: 30
  variants:
    steps: {primitives: steps}
    general: {primitives: general}
    paths: {primitives: paths}
