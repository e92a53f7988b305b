# Evolves a plan for one cave; choose it with --level.
game: {name: gems}
primitives: paths
# Only caves with blobs or oranges have more than one episode, and those differ little.
evaluation: {validation_episodes: 24, test_episodes: 200}
stop: {seconds: 15}
