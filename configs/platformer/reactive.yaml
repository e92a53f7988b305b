# Evolves a boolean tree for each key, with no look-ahead.
game: {name: platformer, difficulty: "4,4,6"}
primitives: reactive
population: {size: 300, max_nodes: 250, init_max_depth: 4}
islands: {count: 1}
selection: {method: epsilon-lexicase, epsilon: 0.05, elites: 10}
variation: {crossover: 0.35, subtree: 0.1, insertion: 0.25, point: 0.05, shrink: 0.05, constant: 0.2, subtree_depth: 2}
evaluation: {episodes: 24, validation_episodes: 300}
stop: {generations: null, seconds: 120}
