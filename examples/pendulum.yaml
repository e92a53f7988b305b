# Many islands that seldom meet, since one population may settle on a slow way to swing up.
game: pendulum
population: {size: 250, max_nodes: 60}
islands: {count: 8, interval: 30}
evaluation: {episodes: 8, validation_episodes: 256, finalists: 2}
stop: {generations: 90}
