# Evolves a plan for one cave; choose it with --level.
game: {name: gems}
primitives: paths
population: {size: 60, max_nodes: 150, max_depth: 40, init_min_depth: 2, init_max_depth: 5}
# A plan can bury a gem for good, so an island that is stuck starts again, and none copies another.
islands: {count: 2, topology: none, restart_after: 60}
# Steps that gain nothing yet have to survive until the next one makes them pay.
selection: {method: tournament, size: 4, prefer_smaller: false}
variation: {crossover: 0.2, subtree: 0.15, point: 0.05, insertion: 0.35, shrink: 0.1, constant: 0.15}
# Only caves with blobs or oranges need more than one episode.
evaluation: {episodes: 2, validation_episodes: 12, test_episodes: 200}
stop: {generations: null, seconds: 15}
