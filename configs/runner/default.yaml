# Evolves a runner for generated courses, or for the one that --level gives.
game: {name: runner}
primitives: full
population: {size: 250, max_nodes: 19, init_max_depth: 4}
islands: {count: 4, topology: ring, interval: 10, migrants: 2, restart_after: 100}
selection: {method: tournament, size: 4}
variation: {crossover: 0.45, subtree: 0.2, point: 0.1, insertion: 0.1, shrink: 0.05, constant: 0.1}
evaluation: {episodes: 4, racing_episodes: 24, validation_episodes: 200}
stop: {generations: null, seconds: 60}
