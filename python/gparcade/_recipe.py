"""How to make a user's environment, in this process or in a worker."""

from __future__ import annotations

import contextlib
import dataclasses
import importlib
import inspect
import random
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec, load_env_creator

Environment = gymnasium.Env[Any, Any]
Factory = Callable[..., Environment]

STEPS_THAT_SEEM_ENDLESS = 100_000


class BadKey(ValueError):
    """A fault in one key under `game`. The engine adds its file and line."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


def name_of(factory: Factory) -> str:
    return str(getattr(factory, "__qualname__", type(factory).__name__))


def typed(value: Any) -> Any:
    """The words of a config as YAML means them."""
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    for kind in (int, float):
        with contextlib.suppress(TypeError, ValueError):
            return kind(value)
    return {"true": True, "false": False}.get(str(value).lower(), value)


def spelt_for(creator: Factory, kwargs: dict[str, Any]) -> dict[str, Any]:
    """A config's keys come in lower case."""
    names = {name.lower(): name for name in inspect.signature(creator).parameters} if kwargs else {}
    return {names.get(key, key): value for key, value in kwargs.items()}


@dataclasses.dataclass
class Recipe:
    name: str
    key: str
    source: EnvSpec | Factory
    kwargs: dict[str, Any]
    ticks: int | None
    most_steps: int = STEPS_THAT_SEEM_ENDLESS
    seeds_globals: bool = False

    @staticmethod
    def of_factory(factory: Factory, kwargs: dict[str, Any], ticks: int | None) -> Recipe:
        return Recipe(name_of(factory), "factory", factory, spelt_for(factory, kwargs), ticks)

    @staticmethod
    def of_id(id: str, kwargs: dict[str, Any], ticks: int | None) -> Recipe:
        module, _, name = id.rpartition(":")
        own_class = getattr(importlib.import_module(module), name, None) if module else None
        if name not in gymnasium.registry and isinstance(own_class, type) and issubclass(own_class, gymnasium.Env):
            return Recipe(id, "id", own_class, spelt_for(own_class, kwargs), ticks)
        spec = gymnasium.spec(name)
        # A worker cannot import what a notebook has defined, but it can be sent the thing itself.
        creator: Any = load_env_creator(spec.entry_point) if isinstance(spec.entry_point, str) else spec.entry_point
        if creator is None:
            raise BadKey("id", "this environment has only a vector form")
        return Recipe(id, "id", dataclasses.replace(spec, entry_point=creator), spelt_for(creator, kwargs), ticks)

    def make(self) -> Environment:
        if isinstance(self.source, EnvSpec):
            return gymnasium.make(self.source, max_episode_steps=self.ticks, disable_env_checker=True, **self.kwargs)
        environment = self.source(**self.kwargs)
        return environment if self.ticks is None else gymnasium.wrappers.TimeLimit(environment, self.ticks)

    def note_time_limit(self, environment: Environment) -> None:
        spec = getattr(environment, "spec", None)
        self.most_steps = max(self.most_steps, self.ticks or 0, (spec and spec.max_episode_steps) or 0)

    def reset(self, environment: Environment, seed: int) -> Any:
        if self.seeds_globals:
            random.seed(seed)
            np.random.seed(seed % 2**32)
        return environment.reset(seed=seed)[0]
