"""The six games as Gymnasium environments: `gymnasium.make("gparcade/Snake-v0")`."""

import json
from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _native
from ._spaces import LARGEST, Kind, Spaces

Observation = NDArray[np.float32]
Info = dict[str, Any]


@dataclass(frozen=True)
class Game:
    title: str
    sensors: str  # The primitive sets that they come from.
    actions: list[str]  # As traces name them.
    candidates: list[int]
    ticks_per_second: int


PLATFORMER_KEYS = ["".join(key for bit, key in enumerate("LRDJS") if code >> bit & 1) or "-" for code in range(32)]
GAMES = {
    "snake": Game("Snake", "full", list("FLR"), [0, 1, 3], 15),
    "ant": Game("Ant", "koza", list("FLR"), [], 15),
    "platformer": Game("Platformer", "reactive", PLATFORMER_KEYS, list(range(8)), 24),
    "pacman": Game("PacMan", "roaming", list("-ULDR"), list(range(4)), 10),
    "gems": Game("Gems", "steps roaming", list("-URDL"), list(range(5)), 10),
    "runner": Game("Runner", "full", list("-UD"), list(range(3)), 15),
}


class _Lanes:
    """What the plain and the vector form share."""

    def __init__(self, game: str, count: int, render_mode: str | None, sensors: str | None, options: Info) -> None:
        if render_mode not in (None, "rgb_array"):
            raise _native.InputError(f"render_mode: expected 'rgb_array' or None, but found {render_mode!r}")
        own = GAMES[game]
        config = json.dumps({"game": {"name": game, **options}, "primitives": sensors or own.sensors}, default=str)
        self.native = _native.GameLanes(config, own.actions, own.candidates, count)
        self.count = count
        self.metadata = {"render_modes": ["rgb_array"], "render_fps": own.ticks_per_second}
        is_boolean = np.array(self.native.is_boolean())
        low, high = (np.where(is_boolean, *bounds).astype(np.float32) for bounds in ((0, -LARGEST), (1, LARGEST)))
        self.observation_space = gymnasium.spaces.Box(low, high)
        self.action_space: gymnasium.spaces.Discrete[Any] = gymnasium.spaces.Discrete(len(own.actions))

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        rewards, terminated, truncated = np.empty(self.count), np.empty(self.count, bool), np.empty(self.count, bool)
        codes = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False).ravel()
        self.native.step(codes, rewards, terminated, truncated)
        return self.native.observations(), rewards, terminated, truncated

    def picture(self, lane: int) -> NDArray[np.uint8]:
        height, width, pixels = self.native.picture(lane)
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 3).copy()


def _drawn_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**46))


class GameEnv(gymnasium.Env[Observation, Any]):
    """Further keyword arguments are the game's options. `reset(seed=s)` plays what `evaluate --seed s` plays first."""

    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, sensors: str | None = None, **options: Any) -> None:
        self._lanes = _Lanes(game, 1, render_mode, sensors, options)
        self._is_over = True
        self.render_mode = render_mode
        self.metadata = self._lanes.metadata
        self.observation_space = self._lanes.observation_space
        self.action_space = self._lanes.action_space
        self.sensor_names = self._lanes.native.sensors()
        self.action_names = list(GAMES[game].actions)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._lanes.native.reset(0, _drawn_seed(self.np_random) if seed is None else seed)
        self._is_over = False
        return self._lanes.native.observations()[0], {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("the episode is over, or has not begun: call reset")
        observations, rewards, terminated, truncated = self._lanes.step(action)
        self._is_over = bool(terminated[0] or truncated[0])
        info = dict(zip(("ending", "won"), self._lanes.native.ending(0), strict=True)) if self._is_over else {}
        return observations[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def render(self) -> Any:
        return self._lanes.picture(0) if self.render_mode else None


class GameVectorEnv(gymnasium.vector.VectorEnv[Observation, Any, Any]):
    """A lane whose episode is over begins another on the next step."""

    def __init__(
        self, game: str, num_envs: int = 1, render_mode: str | None = None, sensors: str | None = None, **options: Any
    ) -> None:
        if num_envs < 1:
            raise _native.InputError(f"num_envs: expected at least 1, but found {num_envs}")
        self._lanes = _Lanes(game, num_envs, render_mode, sensors, options)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.metadata = self._lanes.metadata | {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = self._lanes.observation_space
        self.single_action_space = self._lanes.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.sensor_names = self._lanes.native.sensors()

    def reset(self, *, seed: int | list[int] | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        if options:
            raise _native.InputError("reset takes no options: all lanes begin together, and then each by itself")
        seeds = list(range(seed, seed + self.num_envs)) if isinstance(seed, int | np.integer) else seed
        if seeds is not None and len(seeds) != self.num_envs:
            raise _native.InputError(f"expected {self.num_envs} seeds, but there are {len(seeds)}")
        super().reset(seed=None if seeds is None else int(seeds[0]))
        for lane in range(self.num_envs):
            self._lanes.native.reset(lane, _drawn_seed(self.np_random) if seeds is None else int(seeds[lane]))
        return self._lanes.native.observations(), {}

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, Info]:
        return *self._lanes.step(actions), {}

    def render(self) -> Any:
        return tuple(map(self._lanes.picture, range(self.num_envs))) if self.render_mode else None


def spaces_of(game: str) -> Spaces:
    """Those of the game's environment, under the names that its programs use."""
    lanes = _Lanes(game, 1, None, None, {})
    sensors = ["" if " " in name else name for name in lanes.native.sensors()]
    moves = [move or f"action-{i}" for i, move in enumerate(lanes.native.moves())]
    return Spaces(lanes.observation_space, sensors, lanes.native.is_boolean(), Kind.DISCRETE, moves)


for _name, _game in GAMES.items():
    gymnasium.register(
        f"gparcade/{_game.title}-v0",
        entry_point=f"{__name__}:GameEnv",
        vector_entry_point=f"{__name__}:GameVectorEnv",
        kwargs={"game": _name},
    )
