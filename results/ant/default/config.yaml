game:
  name: ant
  level: santa-fe
  steps: 600
primitives: koza
functions:
  count: 0
  arguments: 0
  type: auto
seed: 1
population:
  size: 500
  max_depth: 17
  max_nodes: 30
  init: ramped
  init_min_depth: 2
  init_max_depth: 6
  init_min_nodes: 3
  init_max_nodes: 30
  prime: null
selection:
  method: tournament
  size: 12
  elites: 1
  prefer_smaller: false
  size_penalty: 0
  parsimony: 0.7
  share: 0.2
  epsilon: null
  cells: 12
variation:
  crossover: 0.3
  size_fair: 0
  subtree: 0.3
  point: 0.2
  insertion: 0.2
  hoist: 0
  shrink: 0
  constant: 0
  copy: 0
  inner_points: null
  subtree_depth: 4
  unique: true
  attempts: 8
islands:
  count: 1
  topology: ring
  interval: 10
  migrants: 1
  emigrants: best
  replace: worst
  restart_after: 5
  variants: null
evaluation:
  episodes: 4
  racing_episodes: 0
  racing_percentile: 80
  racing_margin: 0.1
  finalists: 1
  validation_episodes: 64
  test_episodes: 1000
  test_seed: 0
stop:
  seconds: null
  target: perfect
  generations: 1000
output:
  report: true
  checkpoints: true
  champions: false
stages: null
