game:
  name: runner
  level: generated
  difficulty: 5
  time_limit: null
functions:
  count: 0
  arguments: 0
  type: auto
seed: 1
population:
  size: 50
  max_depth: 17
  max_nodes: 19
  init: ramped
  init_min_depth: 2
  init_max_depth: 4
  init_min_nodes: 3
  init_max_nodes: 30
  prime: null
selection:
  method: tournament
  size: 4
  elites: 1
  prefer_smaller: true
  size_penalty: 0
  parsimony: 0.7
  share: 0.2
  epsilon: null
  cells: 12
variation:
  crossover: 0.45
  size_fair: 0
  subtree: 0.2
  point: 0.1
  insertion: 0.1
  hoist: 0
  shrink: 0.05
  constant: 0.1
  copy: 0
  inner_points: null
  subtree_depth: 4
  unique: true
  attempts: 8
islands:
  count: 4
  topology: ring
  interval: 10
  migrants: 2
  emigrants: best
  replace: worst
  restart_after: 100
  variants: null
evaluation:
  episodes: 4
  racing_episodes: 24
  racing_percentile: 80
  racing_margin: 0.1
  finalists: 1
  validation_episodes: 200
  test_episodes: 1000
  test_seed: 0
stop:
  seconds: null
  target: null
  generations: 25
output:
  report: true
  checkpoints: true
  champions: false
stages: null
compare:
  runs: 8
  variants:
    steering:
      primitives: steering
    basic:
      primitives: basic
    full:
      primitives: full
    foresight:
      primitives: foresight
