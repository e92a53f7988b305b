# Evolves a snake that fills the board, with the primitives that snake-pit has.
game: {name: snake}
primitives: full
stop: {seconds: 55, target: perfect}
