# Evolves a tree that rates forecasts of eight plans, on the hardest levels.
game: {name: platformer, difficulty: "6,8"}
primitives: lookahead
# Forecasts make a tick dear.
islands: {count: 1}
stop: {seconds: 120}
