"""Genetic programming that evolves players for arcade games and Gymnasium environments. See docs/python.md."""

from . import envs
from ._experiments import compare, evaluate, load, resume, run
from ._native import EnvironmentFailure, GenerationRecord, InputError, Policy, version
from ._results import Comparison, Program, Run

__version__ = version
__all__ = [
    "Comparison",
    "EnvironmentFailure",
    "GenerationRecord",
    "InputError",
    "Policy",
    "Program",
    "Run",
    "compare",
    "envs",
    "evaluate",
    "load",
    "resume",
    "run",
]
