# Compares the primitive sets `init`, `full` and `extended` on one budget of programs.
# It takes about four minutes on 2 cores, nearly all of it in the flood fills of `extended`.
game: {name: snake}
population: {size: 500, max_nodes: 200}
islands: {count: 1}
selection: {method: tournament, size: 10}
variation: {crossover: 0.6, subtree: 0.2, point: 0, insertion: 0.2}
evaluation: {episodes: 2, racing_episodes: 2, validation_episodes: 32, test_episodes: 200}
stop: {generations: 60}
compare:
  runs: 30
  variants:
    init: {primitives: init}
    full: {primitives: full}
    extended: {primitives: extended}
