game:
  name: gems
  level: avalanche
  width: 32
  height: 18
  magic_ticks: 140
  blob_chance: 20
  blob_percent: 16
functions:
  count: 0
  arguments: 0
  type: auto
seed: 1
population:
  size: 60
  max_depth: 40
  max_nodes: 150
  init: ramped
  init_min_depth: 2
  init_max_depth: 5
  init_min_nodes: 3
  init_max_nodes: 30
  prime: null
selection:
  method: tournament
  size: 4
  elites: 1
  prefer_smaller: false
  size_penalty: 0
  parsimony: 0.7
  share: 0.2
  epsilon: null
  cells: 12
variation:
  crossover: 0.2
  size_fair: 0
  subtree: 0.15
  point: 0.05
  insertion: 0.35
  hoist: 0
  shrink: 0.1
  constant: 0.15
  copy: 0
  inner_points: null
  subtree_depth: 4
  unique: true
  attempts: 8
islands:
  count: 2
  topology: none
  interval: 10
  migrants: 1
  emigrants: best
  replace: worst
  restart_after: 60
  variants: null
evaluation:
  episodes: 2
  racing_episodes: 0
  racing_percentile: 80
  racing_margin: 0.1
  finalists: 1
  validation_episodes: 12
  test_episodes: 200
  test_seed: 0
stop:
  seconds: null
  target: null
  generations: 300
output:
  report: true
  checkpoints: true
  champions: false
stages: null
compare:
  runs: 8
  variants:
    steps:
      primitives: steps
    general:
      primitives: general
    paths:
      primitives: paths
