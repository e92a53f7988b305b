# Does the island model help? The same programs and ticks, as one population and on four islands.
game: {name: gems, level: avalanche}
primitives: paths
population: {size: 25}
islands: {restart_after: auto}
stop: {ticks: 2e6}
compare:
  runs: 30
  variants:
    one: {population.size: 100, islands.count: 1}
    isolated: {islands.topology: none}
    migrating: {islands.topology: leader}
