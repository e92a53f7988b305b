# Solves the Santa Fe trail with small programs, and starts afresh when progress stops.
game: {name: ant}
population: {size: 500, max_nodes: 30}
islands: {count: 1, restart_after: 5}
variation: {crossover: 0.5, subtree: 0.5, point: 0}
stop: {generations: 1000, target: perfect}
