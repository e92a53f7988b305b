# Compares reactive controllers with look-ahead ones, and shows what the forecast of enemies is worth.
game: {name: platformer, difficulty: 6}
population: {size: 50}
islands: {count: 1}
evaluation: {validation_episodes: 32, test_episodes: 100}
stop: {generations: 12}
compare:
  runs: 30
  variants:
    reactive: {primitives: reactive}
    tiles-only: {primitives: {set: lookahead, without: [hurt, safe-time, clearance, stomps]}}
    lookahead: {primitives: lookahead}
