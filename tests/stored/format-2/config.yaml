game:
  name: snake
  width: 12
  height: 11
  start_length: 9
  patience: 300
memory:
  registers: 4
primitives: full
functions:
  count: 0
  arguments: 0
  type: auto
seed: 1
fitness: null
objectives: [score, -ticks]
behaviours: null
population:
  size: 6
  max_depth: 17
  max_nodes: 40
  init: ramped
  init_min_depth: 2
  init_max_depth: 6
  init_min_nodes: 3
  init_max_nodes: 30
  prime: [inputs/1/wary.gp]
selection:
  method: nsga2
  elites: 1
  size: 7
  prefer_smaller: true
  size_penalty: 0
  parsimony: 0.7
  share: 0.2
  epsilon: null
  cells: 12
variation:
  crossover: 0.7
  size_fair: 0
  subtree: 0.2
  point: 0.1
  insertion: 0
  hoist: 0
  shrink: 0
  constant: 0
  copy: 0
  inner_points: null
  unique: true
  attempts: 8
  subtree_depth: 4
islands:
  count: 2
  topology: ring
  interval: 2
  migrants: 1
  emigrants: best
  replace: worst
  restart_after: null
  variants: null
evaluation:
  episodes: 2
  racing_episodes: 0
  racing_percentile: 80
  racing_margin: 0.1
  finalists: 2
  validation_episodes: 4
  test_episodes: 4
  test_seed: 0
  validate_on: null
  test_on: null
stop:
  seconds: null
  target: null
  ticks: null
  individuals: null
  stalled: null
  generations: 4
output:
  report: false
  checkpoints: true
  champions: false
  hall_of_fame: 3
  measures: null
stages: null
