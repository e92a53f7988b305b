"""Evolves a controller for a Gymnasium environment, and plays it outside gparcade."""

import gymnasium

import gparcade

game = {"name": "gym", "id": "CartPole-v1", "sensors": ["position", "velocity", "angle", "spin"]}
run = gparcade.run({"game": game, "stop": {"seconds": 5, "target": 500}})
print(run.champion.inspect("infix", simplify=True), "scores", run.summary["test"]["mean"])

environment = gymnasium.make("CartPole-v1")
policy = run.champion.policy()
observation = environment.reset(seed=1)[0]
steps, is_over = 0.0, False
while not is_over:
    observation, reward, terminated, truncated, _ = environment.step(policy(observation))
    steps, is_over = steps + float(reward), terminated or truncated
print("It keeps the pole up for", int(steps), "steps.")
