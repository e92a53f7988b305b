"""Play in an environment's own vector form."""

import contextlib
import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector.utils import concatenate, create_empty_array, iterate

from . import _native
from ._recipe import Recipe

LANES = 32
VectorEnv = gymnasium.vector.VectorEnv[Any, Any, Any]


def vector_form(recipe: Recipe, lanes: int) -> VectorEnv:
    assert isinstance(recipe.source, EnvSpec)
    spec = dataclasses.replace(recipe.source, max_episode_steps=recipe.ticks or recipe.source.max_episode_steps)
    return gymnasium.make_vec(spec, lanes, "vector_entry_point", **recipe.kwargs)


def batch_of(vector: VectorEnv, actions: Sequence[Any]) -> Any:
    space = vector.single_action_space
    return concatenate(space, actions, create_empty_array(space, len(actions)))


def has_faithful_vector_form(recipe: Recipe) -> bool:
    """Whether it has one that plays a few random episodes bit for bit as the plain form does."""
    if not isinstance(recipe.source, EnvSpec) or recipe.source.vector_entry_point is None:
        return False
    seeds: Any = [11, 5, 2**45]
    try:
        with contextlib.closing(vector_form(recipe, len(seeds))) as vector, contextlib.closing(recipe.make()) as plain:
            return all(plays_alike(vector, plain, seeds, lane, recipe.most_steps) for lane in range(len(seeds)))
    except Exception:
        # Many take one seed for all their lanes, and so cannot play a given episode.
        return False


def plays_alike(vector: VectorEnv, plain: gymnasium.Env[Any, Any], seeds: Any, lane: int, most_steps: int) -> bool:
    def own(observations: Any) -> Any:
        return list(iterate(vector.observation_space, observations))[lane]

    plain.action_space.seed(lane)
    if not data_equivalence(own(vector.reset(seed=seeds)[0]), plain.reset(seed=seeds[lane])[0], exact=True):
        return False
    for _ in range(most_steps):
        actions = [plain.action_space.sample() for _ in seeds]
        observations, rewards, terminated, truncated, _ = vector.step(batch_of(vector, actions))
        one = plain.step(actions[lane])
        if not data_equivalence(own(observations), one[0], exact=True):
            return False
        if (rewards[lane], terminated[lane], truncated[lane]) != one[1:4]:
            return False
        if one[2] or one[3]:
            break
    return True


class VectorPlayer:
    def __init__(self, recipe: Recipe, player: _native.Player, heartbeat: Callable[[], None]) -> None:
        self.recipe = recipe
        self.player = player
        self.heartbeat = heartbeat
        self.vector = vector_form(recipe, LANES)

    def play(self, programs: Sequence[bytes], seeds: Sequence[int]) -> list[tuple[float, int]]:
        matches = [(policy, seed) for policy in map(self.player.policy_of_nodes, programs) for seed in seeds]
        try:
            return [result for i in range(0, len(matches), LANES) for result in self.wave(matches[i : i + LANES])]
        except Exception:
            # The plain form can say in which episode and step.
            return self.player.play(programs, seeds)

    def wave(self, matches: list[tuple[_native.Policy, int]]) -> list[tuple[float, int]]:
        lanes = matches + matches[:1] * (LANES - len(matches))
        policies = [policy.fresh() for policy, _ in lanes]
        seeds: Any = [seed for _, seed in lanes]
        observations = self.vector.reset(seed=seeds)[0]
        scores, steps, live = np.zeros(LANES), np.zeros(LANES, np.int64), np.ones(LANES, bool)
        while live.any():
            seen = iterate(self.vector.observation_space, observations)
            actions = [policy(observation) for policy, observation in zip(policies, seen, strict=True)]
            observations, rewards, terminated, truncated, _ = self.vector.step(batch_of(self.vector, actions))
            scores[live] += rewards[live]
            steps += live
            live &= ~(terminated | truncated)
            if not np.isfinite(scores).all() or steps.max() > self.recipe.most_steps:
                raise ValueError
            if steps.max() % 256 == 0:
                self.heartbeat()
        return list(zip(scores.tolist(), steps.tolist(), strict=True))[: len(matches)]
