# Starts differ widely, so a program needs more episodes than the default to show its worth.
game: pendulum
population: {size: 250, max_nodes: 40}
evaluation: {episodes: 16, validation_episodes: 256}
stop: {generations: 80}
