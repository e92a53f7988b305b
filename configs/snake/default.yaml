# Evolves a snake that fills the board, with the primitives that snake-pit has.
game: {name: snake}
primitives: full
population: {size: 1000, max_nodes: 100}
islands:
  count: 8
  # A population soon settles on one way to play, so many short, separate tries beat one long search.
  topology: none
  restart_after: 30
  # Chasing the apple is a dead end. Three islands in four cannot tell its row, so they learn to sweep the board.
  variants:
    - &sweeping {primitives: {without: [if-food-ahead, if-food-up]}}
    - *sweeping
    - *sweeping
    - {}
selection: {method: tournament, size: 10}
variation: {crossover: 0.5, subtree: 0.2, point: 0.1, insertion: 0.2}
evaluation: {episodes: 2, racing_episodes: 4, validation_episodes: 200}
stop: {seconds: 55, target: perfect}
