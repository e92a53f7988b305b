"""Runs, comparisons and programs, as they are stored."""

from __future__ import annotations

import html
import io
import json
import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _native, envs
from ._commands import perform
from ._gym import Access, Opener

if TYPE_CHECKING:
    import pandas as pd

StrPath = str | os.PathLike[str]


def _table(csv: str) -> pd.DataFrame:
    # Workers import this package too, and pandas would double their start.
    import pandas as pd

    # A variant may well be called "none".
    return pd.read_csv(io.StringIO(csv), keep_default_na=False, na_values=[""], float_precision="round_trip")


class Program:
    """An evolved or hand-written tree. In a notebook it shows as a picture."""

    def __init__(self, source: StrPath, access: Access) -> None:
        self.source = os.fspath(source)
        self.access = access

    def __fspath__(self) -> str:
        return self.source

    def __str__(self) -> str:
        return str(self._figures["program"])

    def __repr__(self) -> str:
        return f"<gparcade.Program {self.source}>"

    @property
    def nodes(self) -> int:
        return int(self._figures["nodes"])

    @property
    def depth(self) -> int:
        return int(self._figures["depth"])

    def inspect(self, format: str = "tree", *, simplify: bool = False) -> str:
        """As `gparcade inspect --format` prints it: sexpr, infix, tree, dot, svg, cpp or python."""
        words = ["inspect", self.source, f"--format={format}"] + ["--simplify"] * simplify
        return perform(words, self.access).output

    def policy(self) -> _native.Policy:
        """A function from an observation to an action for `env.step`. Make a new one for each episode."""
        return self._policy.fresh()

    @cached_property
    def _figures(self) -> Any:
        return json.loads(perform(["inspect", self.source, "--json"], self.access).output)

    @cached_property
    def _policy(self) -> _native.Policy:
        with Opener(self.access, "inspect") as opener:
            game, text = _native.program_at(self.source, opener)
            if game == "gym":
                return _native.Player(opener.opened[-1].spaces).policy_of_text(self.source, text)
        try:
            return _native.Player(envs.spaces_of(game)).policy_of_text(self.source, text)
        except _native.InputError as error:
            raise _native.InputError(
                f"a policy for {game} may use only fixed moves, and those sensors of its Gymnasium environment that "
                f"have no parameters or candidates: {error}"
            ) from None

    def _repr_svg_(self) -> str:
        return self.inspect("svg")


class _Folder:
    def __init__(self, folder: Path, access: Access) -> None:
        self.folder = folder.absolute()
        self.access = access

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        return f"<gparcade.{type(self).__name__} {self.folder}>"

    def _text(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")


class Run(_Folder):
    """A run folder. In a notebook it shows as its curves."""

    def __init__(self, folder: Path, access: Access) -> None:
        super().__init__(folder, access)
        self.champion = Program(self.folder, access)
        # These two stay as they are if the run is resumed.
        is_finished = (self.folder / "summary.json").exists()
        self.summary: Any = json.loads(self._text("summary.json")) if is_finished else None
        self._generations = self._text("generations.csv") if (self.folder / "generations.csv").exists() else None

    @cached_property
    def generations(self) -> pd.DataFrame:
        return _table(self._generations or self._text("generations.csv"))

    @cached_property
    def population(self) -> pd.DataFrame:
        return _table(perform(["population", str(self.folder)], self.access).output)

    @cached_property
    def test(self) -> pd.DataFrame:
        return _table(self._text("test.csv"))

    @cached_property
    def hall_of_fame(self) -> pd.DataFrame:
        return _table(self._text("hall_of_fame.csv"))

    def best_of(self, generation: int) -> Program:
        return Program(f"{self.folder}:generation={generation}", self.access)

    def ranked(self, rank: int) -> Program:
        """From the hall of fame; 1 is the champion."""
        return Program(f"{self.folder}:rank={rank}", self.access)

    def _repr_html_(self) -> str:
        return f"<p>{html.escape(str(self.folder))}</p>" + "".join(_native.curves_of(str(self.folder)))


class Comparison(_Folder):
    """The folder of a comparison."""

    def __init__(self, folder: Path, access: Access) -> None:
        super().__init__(folder, access)
        self.summary: Any = json.loads(self._text("comparison.json"))
        self._runs = self._text("runs.csv")

    @cached_property
    def runs(self) -> pd.DataFrame:
        return _table(self._runs)

    @cached_property
    def variants(self) -> pd.DataFrame:
        return self._frame("variants").drop(columns="run_folders")

    @cached_property
    def pairs(self) -> pd.DataFrame:
        return self._frame("pairs")

    def _frame(self, key: str) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.summary[key])

    def _repr_html_(self) -> str:
        return self.variants.to_html(index=False)
