# Solves the Santa Fe trail with small programs, and starts afresh when progress stops.
game: {name: ant}
population: {size: 500, max_nodes: 30}
islands: {count: 1, restart_after: 5}
selection: {size: 12, prefer_smaller: false}
variation: {crossover: 0.3, subtree: 0.3, point: 0.2, insertion: 0.2}
stop: {generations: 1000, target: perfect}
