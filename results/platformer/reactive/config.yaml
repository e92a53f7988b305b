game:
  name: platformer
  level: generated
  difficulty: 4,4,6
  reachable: false
  levels: 1
  mode: level
  ticks: null
  patience: 80
primitives: reactive
functions:
  count: 0
  arguments: 0
  type: auto
seed: 1
population:
  size: 300
  max_depth: 17
  max_nodes: 250
  init: ramped
  init_min_depth: 2
  init_max_depth: 4
  init_min_nodes: 3
  init_max_nodes: 30
  prime: null
selection:
  method: epsilon-lexicase
  size: 7
  elites: 10
  prefer_smaller: true
  size_penalty: 0
  parsimony: 0.7
  share: 0.2
  epsilon: 0.05
  cells: 12
variation:
  crossover: 0.35
  size_fair: 0
  subtree: 0.1
  point: 0.05
  insertion: 0.25
  hoist: 0
  shrink: 0.05
  constant: 0.2
  copy: 0
  inner_points: null
  subtree_depth: 2
  unique: true
  attempts: 8
islands:
  count: 1
  topology: ring
  interval: 10
  migrants: 1
  emigrants: best
  replace: worst
  restart_after: null
  variants: null
evaluation:
  episodes: 24
  racing_episodes: 0
  racing_percentile: 80
  racing_margin: 0.1
  finalists: 1
  validation_episodes: 300
  test_episodes: 1000
  test_seed: 0
stop:
  seconds: null
  target: null
  generations: 250
output:
  report: true
  checkpoints: true
  champions: false
stages: null
