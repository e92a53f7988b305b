# Evolves a snake that fills the board, with the primitives that snake-pit has.
game: {name: snake}
primitives: full
# A perfect snake is small, and far from any good one, so many short, wide tries find it soonest.
population: {size: 2000, max_nodes: 40, init_max_depth: 4}
islands: {count: 2, topology: none, restart_after: 15}
evaluation: {episodes: 2, finalists: 2, validation_episodes: 200}
stop: {seconds: 55, target: perfect}
