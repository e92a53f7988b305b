# Evolves a rating tree for the highest score under the `arcade` rules.
extends: default.yaml
game: {preset: arcade}
primitives: rating-hunter
population: {size: 100, max_nodes: 40}
evaluation: {episodes: 1, racing_episodes: 5, racing_margin: 0.1, validation_episodes: 40, test_episodes: 200}
