# Compares the primitive sets `init`, `full` and `extended` on one budget of programs.
game: {name: snake}
population: {size: 100}
islands: {count: 1}
evaluation: {validation_episodes: 32, test_episodes: 200}
stop: {generations: 100}
compare:
  runs: 30
  variants:
    init: {primitives: init}
    full: {primitives: full}
    extended: {primitives: extended}
