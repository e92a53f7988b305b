# Evolves a rating tree on generated mazes, and tests it on others.
game: {name: pacman, level: generated}
primitives: roaming
stop: {seconds: 60}
