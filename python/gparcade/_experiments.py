"""The commands `run`, `resume`, `compare` and `evaluate`, and `load` for what they have stored."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import _native
from ._commands import Callback, as_yaml, options, perform
from ._gym import Access
from ._recipe import Factory, name_of
from ._results import Comparison, Program, Run, StrPath

Config = StrPath | Mapping[str, Any]
Keys = dict[str, Any] | None


def _without_factories(keys: Mapping[str, Any], found: list[Factory]) -> dict[str, Any]:
    """A config names its factory, and the function itself goes beside it."""
    plain: dict[str, Any] = {}
    for key, value in keys.items():
        if isinstance(value, Mapping):
            plain[key] = _without_factories(value, found)
        elif callable(value) and str(key).split(".")[-1] == "factory":
            if found and found[0] is not value:
                raise _native.InputError("game.factory: a config has one factory; let game.kwargs vary what it makes")
            found.append(value)
            plain[key] = name_of(value)
        else:
            plain[key] = value
    return plain


def _start(
    command: str,
    config: Config,
    words: list[str],
    keys: Keys,
    access: Access,
    callback: Callback | None,
    progress: bool,
) -> tuple[Path, Access]:
    factories: list[Factory] = [] if access.factory is None else [access.factory]
    text = as_yaml(_without_factories(config, factories)) if isinstance(config, Mapping) else None
    words = [command, "config" if isinstance(config, Mapping) else os.fspath(config), "--json", *words]
    words += options(_without_factories(keys or {}, factories))
    access = Access(factories[0] if factories else None, access.allow_import)
    return Path(perform(words, access, text, callback, progress).folder), access


def run(
    config: Config,
    *,
    seed: int | None = None,
    set: Keys = None,
    out: StrPath | None = None,
    threads: int | None = None,
    callback: Callback | None = None,
    progress: bool = True,
    factory: Factory | None = None,
    allow_import: bool = False,
) -> Run:
    """Evolves a player from a preset, a YAML file or a dict. A callback that returns False ends the run."""
    words = options(seed=seed, out=out, threads=threads)
    return Run(*_start("run", config, words, set, Access(factory, allow_import), callback, progress))


def compare(
    config: Config,
    *,
    runs: int | None = None,
    seed: int | None = None,
    set: Keys = None,
    out: StrPath | None = None,
    threads: int | None = None,
    progress: bool = True,
    factory: Factory | None = None,
    allow_import: bool = False,
) -> Comparison:
    """Runs each variant on many seeds, and tests the differences."""
    words = options(runs=runs, seed=seed, out=out, threads=threads)
    return Comparison(*_start("compare", config, words, set, Access(factory, allow_import), None, progress))


def resume(
    folder: StrPath | Run | Comparison,
    *,
    set: Keys = None,
    threads: int | None = None,
    callback: Callback | None = None,
    progress: bool = True,
    factory: Factory | None = None,
    allow_import: bool = False,
) -> Run | Comparison:
    """Continues a run or a comparison. Keys under `stop` replace all the stored stops."""
    access = Access(factory, allow_import).joined([folder.access] if isinstance(folder, Run | Comparison) else [])
    path = Path(folder)
    is_comparison = _native.is_comparison(str(path))
    if is_comparison and callback is not None:
        raise _native.InputError("callback: works only for a run, and not for a comparison")
    perform(["resume", str(path), "--json", *options(set, threads=threads)], access, None, callback, progress)
    return Comparison(path, access) if _native.is_comparison(str(path)) else Run(path, access)


def evaluate(
    *players: StrPath | Program | Run | Comparison,
    episodes: int | None = None,
    seed: int | None = None,
    game: str | None = None,
    level: StrPath | None = None,
    set: Keys = None,
    csv: StrPath | None = None,
    threads: int | None = None,
    factory: Factory | None = None,
    allow_import: bool = False,
) -> Any:
    """Plays fresh episodes, and gives what `gparcade evaluate --json` prints. A player may be "agent:NAME"."""
    owned = [player.access for player in players if isinstance(player, Program | Run | Comparison)]
    words = options(set, episodes=episodes, seed=seed, game=game, level=level, csv=csv, threads=threads)
    access = Access(factory, allow_import).joined(owned)
    return json.loads(
        perform(["evaluate", *(os.fspath(player) for player in players), "--json", *words], access).output
    )


def load(path: StrPath, *, factory: Factory | None = None, allow_import: bool = False) -> Run | Comparison | Program:
    """Opens the folder of a run or a comparison, or a program's file."""
    access = Access(factory, allow_import)
    if Path(path).is_file():
        return Program(Path(path).absolute(), access)
    return (Comparison if _native.is_comparison(os.fspath(path)) else Run)(Path(path), access)
