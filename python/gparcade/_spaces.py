"""An environment's spaces, as sensors and actions."""

import enum
import functools
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._recipe import BadKey, Environment

MOST_SENSORS = 4096
MOST_CHOICES = 1000
MOST_NUMBERS = 8
LARGEST = 1e30

POLICY_SOURCE = """

SENSORS = {sensors}


class Policy:
    \"""Make one for each episode. `policy(observation)` is an action for `env.step`.\"""

    def __init__(self):
        self.controller = Controller()

    def __call__(self, observation):
        values = np.concatenate([{parts}]).astype(np.float32).tolist()

        def ask(name, *numbers):
            if name in SENSORS:
                return values[SENSORS[name]]
            return {computed}

        action = self.controller(ask)
        return {action}
"""


class Kind(enum.IntEnum):
    DISCRETE = 0
    MULTI_BINARY = 1
    BOX = 2


def flat_array(space: spaces.Space[Any], observation: Any) -> NDArray[np.float32]:
    return np.ascontiguousarray(spaces.flatten(space, observation), dtype=np.float32)


def flattening_source(space: spaces.Space[Any], value: str) -> list[str]:
    """NumPy expressions for what `gymnasium.spaces.flatten` joins."""
    if isinstance(space, spaces.Box | spaces.MultiBinary):
        return [f"np.ravel({value})"]
    if isinstance(space, spaces.Discrete):
        return [f"{space.start} + np.arange({space.n}) == {value}"]
    if isinstance(space, spaces.MultiDiscrete):
        ranges = enumerate(zip(space.start.ravel(), space.nvec.ravel(), strict=True))
        return [f"{start} + np.arange({n}) == np.ravel({value})[{i}]" for i, (start, n) in ranges]
    if isinstance(space, spaces.Tuple | spaces.Dict):
        parts = space.spaces.items() if isinstance(space, spaces.Dict) else enumerate(space.spaces)
        return [source for key, part in parts for source in flattening_source(part, f"{value}[{key!r}]")]
    raise ValueError(f"the observation space {space} is not supported: it must flatten to a fixed row of numbers")


@dataclass
class Spaces:
    """Read by python/native/spaces.cpp."""

    observation_space: spaces.Space[Any]
    sensors: list[str]
    is_boolean: list[bool]
    kind: Kind
    action_names: list[str]
    first_action: int = 0
    low: list[float] = field(default_factory=list)
    high: list[float] = field(default_factory=list)
    blank: NDArray[Any] = field(default_factory=lambda: np.zeros(0))

    @property
    def is_plain_array(self) -> bool:
        return isinstance(self.observation_space, spaces.Box)

    @property
    def flatten(self) -> Callable[[Any], NDArray[np.float32]]:
        return functools.partial(flat_array, self.observation_space)

    @property
    def blank_action(self) -> Callable[[], NDArray[Any]]:
        return self.blank.copy

    def policy_source(self) -> str:
        array = f"np.array({{}}, np.{self.blank.dtype}).reshape({self.blank.shape})"
        computed, action = {
            Kind.DISCRETE: ("numbers.index(max(numbers))", f"{self.first_action} + action"),
            Kind.MULTI_BINARY: (
                "sum((x > 0) << i for i, x in enumerate(numbers))",
                array.format(f"[action >> i & 1 for i in range({self.blank.size})]"),
            ),
            Kind.BOX: ("None", array.format("action")),
        }[self.kind]
        return POLICY_SOURCE.format(
            sensors=json.dumps({name: i for i, name in enumerate(self.sensors)}, ensure_ascii=False),
            parts=", ".join(flattening_source(self.observation_space, "observation")),
            computed=computed,
            action=action,
        )


def sensor_names(given: Any, count: int) -> list[str]:
    if given is None:
        return [f"x{i}" for i in range(count)]
    names = re.split(r"[,\s]+", given.strip()) if isinstance(given, str) else given
    if not isinstance(names, list) or not all(isinstance(name, str) and name for name in names):
        raise BadKey("sensors", "expected a list of names")
    if len(names) != count:
        raise BadKey("sensors", f"the flattened observation has {count} numbers, but there are {len(names)} names")
    return [name.lower() if name.isascii() else name for name in names]


def inner_bounds(space: spaces.Box) -> tuple[list[float], list[float]]:
    """In single precision, and never outside the space."""
    low, high = (np.clip(bound.ravel(), -LARGEST, LARGEST).astype(np.float32) for bound in (space.low, space.high))
    low = np.where(low < space.low.ravel(), np.nextafter(low, high), low)
    high = np.where(high > space.high.ravel(), np.nextafter(high, low), high)
    return low.tolist(), high.tolist()


def spaces_of(environment: Environment, given_names: Any) -> Spaces:
    observed, actions = environment.observation_space, environment.action_space
    flattening_source(observed, "")
    count = spaces.flatdim(observed)
    if count > MOST_SENSORS:
        raise ValueError(f"the observation space is not supported: it has {count} numbers, above {MOST_SENSORS}")
    described = functools.partial(Spaces, observed, sensor_names(given_names, count), [False] * count)

    if isinstance(actions, spaces.Discrete) and spaces.flatdim(actions) <= MOST_CHOICES:
        first = int(actions.start)
        return described(Kind.DISCRETE, [f"action-{first + i}" for i in range(spaces.flatdim(actions))], first)
    if isinstance(actions, spaces.MultiBinary | spaces.Box) and spaces.flatdim(actions) <= MOST_NUMBERS:
        blank = np.zeros(actions.shape, actions.dtype)
        names = [f"a{i}" for i in range(blank.size)]
        if isinstance(actions, spaces.MultiBinary):
            return described(Kind.MULTI_BINARY, names, blank=blank)
        if actions.dtype in (np.float32, np.float64):
            return described(Kind.BOX, names, 0, *inner_bounds(actions), blank)
    raise ValueError(
        f"the action space {actions} is not supported: use Discrete with up to {MOST_CHOICES} actions, or MultiBinary "
        f"or a Box of floats with up to {MOST_NUMBERS} numbers"
    )
