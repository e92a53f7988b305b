# Evolves a rating tree on generated caves, and tests it on others.
game: {name: gems, level: generated}
primitives: roaming
stop: {seconds: 60}
