game:
  name: pacman
  preset: text
  level: courtyard
  width: 30
  height: 30
  ticks: 3000
  coast: null
  coast_for: all
  objective: win
memory:
  registers: 4
functions:
  count: 0
  arguments: 0
  type: auto
seed: 1
fitness: null
objectives: null
behaviours: null
population:
  size: 100
  max_depth: 17
  max_nodes: 26
  init: ramped
  init_min_depth: 2
  init_max_depth: 6
  init_min_nodes: 3
  init_max_nodes: 30
  prime: null
selection:
  method: tournament
  elites: 3
  size: 7
  prefer_smaller: true
  size_penalty: 0
  parsimony: 0.7
  share: 0.2
  epsilon: null
  cells: 12
variation:
  crossover: 0.5
  size_fair: 0
  subtree: 0.15
  point: 0.1
  insertion: 0.1
  hoist: 0
  shrink: 0.05
  constant: 0.1
  copy: 0
  inner_points: null
  unique: true
  attempts: 8
  subtree_depth: 4
islands:
  count: 2
  topology: ring
  interval: 15
  migrants: 2
  emigrants: best
  replace: worst
  restart_after: null
  variants: null
evaluation:
  episodes: 3
  racing_episodes: 13
  racing_percentile: 80
  racing_margin: 0.03
  finalists: 1
  validation_episodes: 100
  test_episodes: 500
  test_seed: 0
  validate_on: null
  test_on: null
stop:
  seconds: null
  target: null
  ticks: null
  individuals: null
  stalled: null
  generations: 30
output:
  report: true
  checkpoints: true
  champions: false
  hall_of_fame: 10
  measures: null
stages: null
compare:
  runs: 8
  variants:
    rating:
      primitives: rating
    rating-basic:
      primitives: rating-basic
    actions:
      primitives: actions
