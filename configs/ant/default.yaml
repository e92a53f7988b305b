# Solves the Santa Fe trail. Its solutions are small and lie far apart, so many short tries find one soonest.
game: {name: ant}
population: {size: 300, max_nodes: 30}
islands: {count: 1, restart_after: 5}
stop: {generations: 1000, target: perfect}
