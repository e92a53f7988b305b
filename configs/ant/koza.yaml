# Koza's settings for the Santa Fe trail, with 600 moves. All 51 generations run, solved or not.
# ECJ's ant.params differs: it allows 400 moves, and retries duplicates in the first generation.
game: {name: ant, level: santa-fe, steps: 600}
primitives: koza
population: {size: 1024, max_depth: 17, max_nodes: 20000, init: ramped, init_min_depth: 2, init_max_depth: 6}
islands: {count: 1}
selection: {method: tournament, size: 7, elites: 0, prefer_smaller: false}
variation:
  crossover: 0.9
  copy: 0.1
  subtree: 0
  point: 0
  inner_points: 0.9
  unique: false
  attempts: 1  # A child that is too deep gives way to its parent.
stop: {generations: 51}
