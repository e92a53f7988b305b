game:
  name: ant
  level: santa-fe
  steps: 600
seed: 1
primitives: koza
population:
  size: 500
  max_depth: 17
  max_nodes: 30
  init: ramped
  init_min_depth: 2
  init_max_depth: 6
selection:
  method: tournament
  size: 7
  elites: 1
  prefer_smaller: true
  epsilon: null
variation:
  crossover: 0.5
  subtree: 0.5
  point: 0
  insertion: 0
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
  target: 89
  generations: 1000
output:
  report: true
  checkpoints: true
  champions: false
