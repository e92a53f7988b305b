# Does the island model help? The same programs and ticks, as one population and on four islands.
game: {name: ant}
primitives: koza
population: {size: 100}
islands: {restart_after: auto}
stop: {ticks: 1e7}
compare:
  runs: 30
  variants:
    one: {population.size: 400, islands.count: 1}
    isolated: {islands.topology: none}
    migrating: {islands.topology: leader}
