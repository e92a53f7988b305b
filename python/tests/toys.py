"""Small environments, sound and faulty."""

import os
import time

import gymnasium
import numpy as np
from gymnasium import spaces

ACTIONS = {
    "discrete": spaces.Discrete(3, start=-1),
    "many": spaces.Discrete(12),
    "switches": spaces.MultiBinary([2, 2]),
    "box": spaces.Box(-0.3, 0.7, (2,), np.float64),
    "unsupported": spaces.MultiDiscrete([2, 3]),
}
OBSERVATIONS = {
    "box": spaces.Box(-9, 9, (2, 2), np.float64),
    "discrete": spaces.Discrete(4, start=2),
    "nested": spaces.Dict(b=spaces.Tuple([spaces.MultiDiscrete([2, 3]), spaces.MultiBinary(2)]), a=spaces.Box(0, 1)),
    "unsupported": spaces.Text(5),
}


class Echo(gymnasium.Env):
    """Pays for actions that go with a random observation. From step `Faulty_From`, it does what `fault` says."""

    def __init__(self, actions="discrete", observations="box", fault=None, Faulty_From=3):
        self.action_space, self.observation_space = ACTIONS[actions], OBSERVATIONS[observations]
        self.fault, self.faulty_from = fault, Faulty_From

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.observation_space.seed(seed)
        self.steps, self.seen = 0, self.observation_space.sample()
        return self.seen, {}

    def step(self, action):
        assert self.action_space.contains(action), action
        self.steps += 1
        reward = float(np.sum(action) * (spaces.flatten(self.observation_space, self.seen)[0] - 0.4))
        self.seen = self.observation_space.sample()
        fault = self.fault if self.steps >= self.faulty_from and not os.environ.get("TOYS_ARE_MENDED") else None
        if fault == "raises":
            raise KeyError("no such joint")
        if fault == "exits":
            os._exit(3)
        if fault == "hangs":
            time.sleep(600)
        if fault == "nan-observation":
            self.seen = self.seen * np.nan
        return self.seen, np.nan if fault == "nan-reward" else reward, self.steps == 6, False, {}


gymnasium.register("Echo-v0", "toys:Echo")
