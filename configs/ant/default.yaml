# Solves the Santa Fe trail.
game: {name: ant}
stop: {generations: 1000, target: perfect}
