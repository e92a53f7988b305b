# Evolves a rating tree that clears the maze on one life, under the `text` rules.
game: {name: pacman, preset: text}
primitives: {set: rating, without: [if-less-or-equal]}
population: {size: 300, max_nodes: 26}
islands: {count: 2, topology: ring, interval: 15, migrants: 2}
selection: {method: tournament, size: 7, elites: 3}
variation: {crossover: 0.5, subtree: 0.15, point: 0.1, insertion: 0.1, shrink: 0.05, constant: 0.1}
# A win is a coin toss in any one game, so the contenders play many.
evaluation: {episodes: 3, racing_episodes: 37, racing_percentile: 80, racing_margin: 0.03, validation_episodes: 400}
stop: {generations: null, seconds: 120}
