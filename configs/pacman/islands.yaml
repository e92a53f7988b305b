# Does the island model help? The same programs and ticks, as one population and on four islands.
game: {name: pacman}
primitives: rating
population: {size: 25}
islands: {restart_after: auto}
evaluation: {validation_episodes: 32, test_episodes: 200}
stop: {ticks: 5e6}
compare:
  runs: 30
  variants:
    one: {population.size: 100, islands.count: 1}
    isolated: {islands.topology: none}
    migrating: {islands.topology: leader}
