# Evolves a plan for one cave; choose it with --level.
game: {name: gems}
primitives: paths
population: {size: 200, max_nodes: 300, max_depth: 40, init_min_depth: 2, init_max_depth: 5}
islands: {count: 4, topology: ring, interval: 50, migrants: 1}
selection: {method: tournament, size: 7}
variation: {crossover: 0.2, subtree: 0.15, point: 0.05, insertion: 0.35, shrink: 0.1, constant: 0.15}
evaluation: {episodes: 2, validation_episodes: 16, test_episodes: 200}
stop: {generations: null, seconds: 15}
