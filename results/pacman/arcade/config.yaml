game:
  name: pacman
  preset: arcade
  level: courtyard
  width: 30
  height: 30
  ticks: 20000
  coast: 5
  objective: win
seed: 1
primitives: rating-hunter
population:
  size: 250
  max_depth: 17
  max_nodes: 50
  init: ramped
  init_min_depth: 2
  init_max_depth: 6
selection:
  method: tournament
  size: 7
  elites: 3
  prefer_smaller: true
  epsilon: null
variation:
  crossover: 0.5
  subtree: 0.15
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
  count: 2
  topology: ring
  interval: 15
  migrants: 2
  emigrants: best
  replace: worst
  restart_after: null
evaluation:
  episodes: 2
  racing_episodes: 10
  racing_percentile: 80
  racing_margin: 0.1
  finalists: 2
  validation_episodes: 100
  test_episodes: 1000
  test_seed: 0
stop:
  seconds: null
  target: null
  generations: 20
output:
  report: false
  checkpoints: true
  champions: false
