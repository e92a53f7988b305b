# Evolves a rating tree for the highest score under the `arcade` rules.
extends: default.yaml
game: {preset: arcade}
primitives: rating-hunter
# A good game is fifty times as long as one under `text`.
islands: {count: 1}
evaluation: {validation_episodes: 40, test_episodes: 200}
