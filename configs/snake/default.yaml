# Evolves a snake that fills the board, with the primitives that snake-pit has.
game: {name: snake}
primitives: full
population: {size: 1000, max_nodes: 200}
islands: {count: 6, topology: ring, interval: 20, migrants: 1}
selection: {method: tournament, size: 10}
variation: {crossover: 0.6, subtree: 0.2, point: 0, insertion: 0.2}
evaluation: {episodes: 2, racing_episodes: 4}
stop: {generations: null, seconds: 60, target: 211}
