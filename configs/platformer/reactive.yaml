# Evolves a boolean tree for each key, with no look-ahead.
game: {name: platformer, difficulty: 6}
primitives: reactive
stop: {seconds: 120}
