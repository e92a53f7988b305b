# Compares reactive controllers with look-ahead ones, and shows what the forecast of enemies is worth.
extends: default.yaml
game: {difficulty: 6}
evaluation: {racing_episodes: 0, validation_episodes: 32, test_episodes: 200}
stop: {generations: 20, seconds: null}
compare:
  runs: 15
  variants:
    reactive: {primitives: reactive}
    tiles-only: {primitives: {set: lookahead, without: [hurt, safe-time, clearance, stomps]}}
    lookahead: {primitives: lookahead}
