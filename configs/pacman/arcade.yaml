# Evolves a rating tree for the highest score under the `arcade` rules.
extends: default.yaml
game: {preset: arcade, coast: 5}
primitives: rating-hunter
population: {size: 250, max_nodes: 50}
evaluation: {episodes: 2, racing_episodes: 10, racing_margin: 0.1, validation_episodes: 100}
