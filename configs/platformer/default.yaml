# Evolves a tree that rates forecasts of eight plans, on the hardest levels.
game: {name: platformer, difficulty: "6,8"}
primitives: lookahead
population: {size: 100, max_nodes: 100, init_max_depth: 5}
islands: {count: 1}
selection: {method: tournament, size: 5, elites: 4}
variation: {crossover: 0.4, subtree: 0.15, insertion: 0.25, point: 0.1, constant: 0.1}
evaluation: {episodes: 4, racing_episodes: 12, validation_episodes: 200}
stop: {generations: null, seconds: 120}
