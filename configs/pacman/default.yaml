# Evolves a rating tree that clears the maze on one life, under the `text` rules.
game: {name: pacman, preset: text}
primitives: rating
stop: {seconds: 120}
