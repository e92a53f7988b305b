# Evolves one controller on generated caves, and tests it on others.
game: {name: gems, level: generated}
primitives: general
population: {size: 100, max_nodes: 80, init_max_depth: 4}
islands: {count: 2, topology: ring, interval: 5, migrants: 2}
selection: {method: tournament, size: 5, elites: 4}
variation: {crossover: 0.3, subtree: 0.15, point: 0.1, insertion: 0.25, shrink: 0.05, constant: 0.15}
evaluation: {episodes: 8, racing_episodes: 40, finalists: 2, validation_episodes: 300, test_episodes: 1000}
stop: {generations: null, seconds: 60}
