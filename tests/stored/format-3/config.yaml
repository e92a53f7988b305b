game:
  name: snake
  width: 12
  height: 6
  start_length: 3
  patience: 40
memory:
  registers: 4
primitives: full
functions:
  count: 0
  arguments: 0
  type: auto
seed: 4
fitness: null
objectives: null
behaviours: null
population:
  size: 12
  max_depth: 30
  max_nodes: auto
  init: ramped
  init_min_depth: 2
  init_max_depth: 6
  init_min_nodes: 3
  init_max_nodes: 30
  prime: null
selection:
  method: portfolio
  elites: 1
  size: 7
  prefer_smaller: true
  size_penalty: 0
  parsimony: 0.7
  share: 0.2
  epsilon: null
  cells: 12
variation:
  crossover: 0.35
  size_fair: 0
  subtree: 0.15
  point: 0.1
  insertion: 0.2
  hoist: 0.03
  shrink: 0.05
  constant: 0.1
  tune: 0.15
  term: 0.1
  copy: 0
  inner_points: null
  unique: true
  attempts: 8
  subtree_depth: 3
islands:
  count: 4
  topology: leader
  interval: 1
  migrants: 1
  emigrants: best
  replace: worst
  restart_after: auto
  variants: null
evaluation:
  episodes: auto
  racing_episodes: 0
  racing_percentile: 80
  racing_margin: 0.1
  finalists: 1
  validation_episodes: 32
  test_episodes: 3
  test_seed: 0
  validate_on: null
  test_on: null
stop:
  seconds: null
  target: null
  ticks: null
  individuals: null
  stalled: null
  generations: 40
output:
  report: false
  checkpoints: true
  champions: false
  hall_of_fame: 10
  measures: null
stages: null
