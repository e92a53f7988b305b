"""Opens the environment that a config of the game `gym` names."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cloudpickle

from ._recipe import BadKey, Factory, Recipe, typed
from ._spaces import Spaces, spaces_of
from ._vector import LANES, has_faithful_vector_form
from ._workers import Pool, Task


@dataclass(frozen=True)
class Access:
    """What a caller gives beside a config, since a stored one cannot hold it or may not be trusted with it."""

    factory: Factory | None = None
    allow_import: bool = False

    def joined(self, others: Iterable[Access]) -> Access:
        every = [self, *others]
        factory = next((access.factory for access in every if access.factory is not None), None)
        return Access(factory, any(access.allow_import for access in every))


class Opened:
    """What python/native/gym_arena.cpp needs of an environment."""

    def __init__(self, recipe: Recipe, sensors: Any, timeout: float, pool: Pool) -> None:
        self.recipe = recipe
        with contextlib.closing(recipe.make()) as environment:
            self.spaces: Spaces = spaces_of(environment, sensors)
            recipe.note_time_limit(environment)
        in_vectors = has_faithful_vector_form(recipe)
        self.least_errand = LANES if in_vectors else 1
        try:
            self._task = Task(cloudpickle.dumps((recipe, self.spaces, in_vectors)), recipe.name, timeout)
        except Exception as error:
            raise BadKey(recipe.key, f"it cannot be sent to the worker processes: {error}") from error
        self._pool = pool

    def play(self, programs: Sequence[bytes], seeds: Sequence[int]) -> list[tuple[float, int]]:
        return self._pool.play(self._task, programs, seeds)


class Opener:
    """Serves one command, and ends its workers with it."""

    def __init__(self, access: Access, command: str) -> None:
        self.opened: list[Opened] = []
        self._access = access
        self._command = command
        self._known: dict[str, Opened] = {}
        self._pool = Pool()

    def __enter__(self) -> Opener:
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.close()

    def __call__(
        self, id: Any, factory: Any, kwargs: Any, sensors: Any, ticks: int | None, timeout: float, file: str
    ) -> Opened:
        keys = repr((id, factory, kwargs, sensors, ticks, timeout))
        if keys not in self._known:
            recipe = self._recipe(id, factory, kwargs, ticks, file)
            self._known[keys] = Opened(recipe, sensors, timeout, self._pool)
        self.opened.append(self._known[keys])
        return self._known[keys]

    def _recipe(self, id: Any, factory: Any, kwargs: Any, ticks: int | None, file: str) -> Recipe:
        if not isinstance(kwargs, dict | None):
            raise BadKey("kwargs", "expected a map of keyword arguments")
        if id is not None and factory is not None:
            raise BadKey("factory", "give either this or game.id")
        if factory is not None:
            if self._access.factory is None:
                raise BadKey("factory", "only Python can make this environment: pass its function as factory=")
            return Recipe.of_factory(self._access.factory, typed(kwargs or {}), ticks)
        if not isinstance(id, str):
            raise BadKey("id", "expected the name of a Gymnasium environment, such as CartPole-v1")
        module = id.rpartition(":")[0]
        if module and module not in sys.modules and not self._access.allow_import and self._is_stored(Path(file)):
            raise BadKey(
                "id",
                f"opening this would import the module {module!r}, which runs its code. If you trust it, add "
                "--allow-import, or in Python allow_import=True",
            )
        return Recipe.of_id(id, typed(kwargs or {}), ticks)

    def _is_stored(self, file: Path) -> bool:
        """False for what the user has typed, or has asked to be run as a config."""
        if not file.exists():
            return False
        is_in_a_run = any((file.parent / name).exists() for name in ("generations.csv", "champion.gp", "runs.csv"))
        is_config = self._command in ("run", "compare") or (
            self._command == "check" and file.suffix.lower() in (".yaml", ".yml")
        )
        return not is_config or (file.name == "config.yaml" and is_in_a_run)
