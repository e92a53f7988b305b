# Compares the runner's primitive sets: what is looking ahead worth?
game: {name: runner}
population: {size: 50}
islands: {count: 1}
evaluation: {validation_episodes: 32, test_episodes: 200}
stop: {generations: 15}
compare:
  runs: 30
  variants:
    steering: {primitives: steering}
    basic: {primitives: basic}
    full: {primitives: full}
    foresight: {primitives: foresight}
