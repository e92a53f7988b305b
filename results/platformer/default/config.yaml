game:
  name: platformer
  level: generated
  difficulty: 6,8
  reachable: false
  levels: 1
  mode: level
  ticks: null
  patience: 80
seed: 1
primitives: lookahead
population:
  size: 100
  max_depth: 17
  max_nodes: 100
  init: ramped
  init_min_depth: 2
  init_max_depth: 5
selection:
  method: tournament
  size: 5
  elites: 4
  prefer_smaller: true
  epsilon: null
variation:
  crossover: 0.4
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
evaluation:
  episodes: 4
  racing_episodes: 12
  racing_percentile: 80
  racing_margin: 0.1
  finalists: 1
  validation_episodes: 200
  test_episodes: 1000
  test_seed: 0
stop:
  seconds: null
  target: null
  generations: 60
output:
  report: true
  checkpoints: true
  champions: false
