# Textbook GP on islands at snake-pit's scale: four episodes for each program, and no racing.
# It is not fungp's method, which snake-pit uses: docs/games/snake.md says what differs.
# The best program is printed after every migration.
game: {name: snake}
primitives: full
population: {size: 875, max_depth: 11, max_nodes: 2047}  # 3,500 in all, the most that snake-pit runs.
islands: {count: 4, interval: 10}
selection: {method: tournament, size: 5, prefer_smaller: false}
variation: {crossover: 0.8, subtree: 0.2, point: 0, unique: false}
evaluation: {episodes: 4, racing_episodes: 0}
stop: {generations: 150, target: 198.5}  # The target is an error of 50.
output: {champions: true}
