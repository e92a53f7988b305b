"""Times the Python package beside plain loops over the same environments. scripts/bench calls it."""

import tempfile
import time

import gymnasium
import numpy as np

import gparcade


def row(label, text):
    print(f"{label:52}{text}", flush=True)


def run(config, **options):
    return gparcade.run(config, out=tempfile.mkdtemp(dir="."), progress=False, **options)


def plain_rate(id, actions, seeds):
    """Steps a second of a loop that only replays the actions."""
    environment = gymnasium.make(id, disable_env_checker=True)
    began = time.perf_counter()
    for seed, played in zip(seeds, actions, strict=True):
        environment.reset(seed=seed)
        for action in played:
            environment.step(action)
    return sum(map(len, actions)) / (time.perf_counter() - began)


def actions_of(id, program, seed):
    environment, policy = gymnasium.make(id), program.policy()
    observation, played, is_over = environment.reset(seed=seed)[0], [], False
    while not is_over:
        played.append(policy(observation))
        observation, _, terminated, truncated, _ = environment.step(played[-1])
        is_over = terminated or truncated
    return played


def bridge(id, episodes):
    """Episodes of evaluation differ, so no step is shared. A short evaluation takes the start of the workers out."""
    champion = run({"game": {"name": "gym", "id": id}, "population.size": 40, "stop.generations": 4}).champion

    def rate(threads):
        short, long = (gparcade.evaluate(champion, episodes=count, threads=threads) for count in (20, episodes))
        return (long["ticks"] - short["ticks"]) / (long["seconds"] - short["seconds"])

    seeds = range(episodes // 2)
    plain, one, two = plain_rate(id, [actions_of(id, champion, seed) for seed in seeds], seeds), rate(1), rate(2)
    row(id, f"{one / 1000:6.1f} k steps/s, {one / plain:.2f} x a plain loop; two workers {two / one:.2f} x one")


def vector_form(title, lanes):
    vector = gymnasium.make_vec(f"gparcade/{title}-v0", lanes)
    vector.reset(seed=0)
    actions = np.random.default_rng(0).integers(vector.single_action_space.n, size=(64, lanes))
    steps, began = 0, time.perf_counter()
    while time.perf_counter() - began < 0.4:
        vector.step(actions[steps % 64])
        steps += 1
    row(f"gparcade/{title}-v0, {lanes} lanes", f"{steps * lanes / (time.perf_counter() - began) / 1e6:6.2f} M steps/s")


def overhead(generations):
    keys = {"stop": {"generations": generations}, "output.report": False}
    began = time.perf_counter()
    seconds = run("ant/koza", set=keys, threads=1).summary["seconds"]
    whole = time.perf_counter() - began
    watched = run("ant/koza", set=keys, threads=1, callback=lambda record: None).summary["seconds"]
    row(
        f"run ant/koza, {generations} generations",
        f"{whole:6.3f} s, of which {seconds:.3f} evolving; {watched:.3f} with a callback",
    )


for generations in (51, 510):
    overhead(generations)
for lanes in (1, 64, 1024, 10240):
    vector_form("Snake", lanes)
for title in ("Ant", "Platformer", "PacMan", "Gems", "Runner"):
    vector_form(title, 1024)
for id, episodes in (("MountainCar-v0", 1200), ("Pendulum-v1", 400), ("LunarLander-v3", 400)):
    bridge(id, episodes)
