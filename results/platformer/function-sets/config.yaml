game:
  name: platformer
  level: generated
  difficulty: 6
  reachable: false
  levels: 1
  mode: level
  ticks: null
  patience: 80
functions:
  count: 0
  arguments: 0
  type: auto
seed: 1
population:
  size: 100
  max_depth: 17
  max_nodes: 100
  init: ramped
  init_min_depth: 2
  init_max_depth: 5
  init_min_nodes: 3
  init_max_nodes: 30
  prime: null
selection:
  method: tournament
  size: 5
  elites: 4
  prefer_smaller: true
  size_penalty: 0
  parsimony: 0.7
  share: 0.2
  epsilon: null
  cells: 12
variation:
  crossover: 0.4
  size_fair: 0
  subtree: 0.15
  point: 0.1
  insertion: 0.25
  hoist: 0
  shrink: 0
  constant: 0.1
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
  restart_after: null
  variants: null
evaluation:
  episodes: 4
  racing_episodes: 0
  racing_percentile: 80
  racing_margin: 0.1
  finalists: 1
  validation_episodes: 32
  test_episodes: 200
  test_seed: 0
stop:
  seconds: null
  target: null
  generations: 20
output:
  report: true
  checkpoints: true
  champions: false
stages: null
compare:
  runs: 8
  variants:
    reactive:
      primitives: reactive
    tiles-only:
      primitives:
        set: lookahead
        without: [hurt, safe-time, clearance, stomps]
    lookahead:
      primitives: lookahead
