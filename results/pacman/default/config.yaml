game:
  name: pacman
  preset: text
  level: courtyard
  width: 30
  height: 30
  ticks: 3000
  coast: 2
  objective: win
primitives:
  set: rating
  without: [if-less-or-equal]
functions:
  count: 0
  arguments: 0
  type: auto
seed: 1
population:
  size: 300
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
  size: 7
  elites: 3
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
  variants: null
evaluation:
  episodes: 3
  racing_episodes: 37
  racing_percentile: 80
  racing_margin: 0.03
  finalists: 1
  validation_episodes: 400
  test_episodes: 1000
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
