import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=":")


@pytest.fixture
def command():
    def perform(*words):
        return subprocess.run([sys.executable, "-m", "gparcade", *map(str, words)], capture_output=True, text=True)

    return perform
