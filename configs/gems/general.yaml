# Evolves an action tree on generated caves, and tests it on others.
game: {name: gems, level: generated}
primitives: general
stop: {seconds: 60}
