# Evolves a runner for generated courses, or for the one that --level gives.
game: {name: runner}
primitives: full
stop: {seconds: 60}
