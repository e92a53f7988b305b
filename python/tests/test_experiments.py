import json
import os
import signal
import threading
from pathlib import Path

import pytest

import gparcade

SMALL = {"population.size": 30, "stop": {"generations": 6}, "evaluation.test_episodes": 20}
RESULTS = ["generations.csv", "champion.gp", "config.yaml", "test.csv", "best.csv"]


def results(folder):
    return [(Path(folder) / name).read_bytes() for name in RESULTS]


def test_a_preset_a_file_and_a_dict_give_the_bytes_of_the_command_line(command):
    Path("my.yaml").write_text(json.dumps({"extends": "snake"} | SMALL))
    assert command("run", "my.yaml", "--seed", 3, "--out", "theirs").returncode == 0
    for run in (
        gparcade.run("snake", seed=3, set=SMALL),
        gparcade.run(Path("my.yaml"), seed=3, threads=1),
        gparcade.run({"extends": "snake", "seed": 3} | SMALL, out="own"),
    ):
        assert results(run) == results("theirs")
    assert run.folder.name == "own"
    assert run.generations.generation.max() == 5
    assert len(run.population) == 30 * 4
    assert run.test.score.mean() == pytest.approx(run.summary["test"]["mean"])
    theirs = json.loads(command("evaluate", "theirs", "--episodes", 50, "--json").stdout)
    assert gparcade.evaluate(run.champion, episodes=50)["mean"] == theirs["mean"]
    assert str(gparcade.load("theirs/champion.gp")) == str(run.champion) == str(run.ranked(1))
    assert run.champion._repr_svg_().startswith("<svg")
    assert gparcade.load("theirs")._repr_html_().count("<svg") == 2


def test_a_callback_sees_each_generation_on_its_own_thread_and_can_stop_the_run():
    seen = []

    def watch(record):
        seen.append((record.generation, len(record.islands[0].programs), threading.current_thread()))
        return False if record.generation == 2 else None

    stopped = gparcade.run("snake", set=SMALL, callback=watch)
    assert seen == [(generation, 30, threading.main_thread()) for generation in range(3)]
    assert stopped.summary["generations"] == 3
    resumed = gparcade.resume(stopped, set={"stop.generations": 6})
    assert resumed.generations.equals(gparcade.run("snake", set=SMALL).generations)


@pytest.mark.parametrize("error", [KeyboardInterrupt, ZeroDivisionError])
def test_ctrl_c_or_a_fault_in_the_callback_saves_the_run(error):
    def disturb(record):
        if record.generation == 2:
            os.kill(os.getpid(), signal.SIGINT) if error is KeyboardInterrupt else 1 / 0

    keys = SMALL | {"stop": {"generations": 400}}
    with pytest.raises(error):
        gparcade.run("ant/koza", set=keys, out="broken", callback=disturb)
    assert Path("broken/checkpoint").exists() and gparcade.load("broken").summary is None
    assert results(gparcade.resume("broken")) == results(gparcade.run("ant/koza", set=keys))


def test_other_threads_run_while_the_engine_works():
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    with pytest.raises(KeyboardInterrupt, match="interrupted"):
        gparcade.run("pacman", set={"stop.seconds": 600})


def test_bad_input_has_the_message_of_the_command_line(command):
    with pytest.raises(gparcade.InputError) as raised:
        gparcade.run("snake", set={"population.sise": 3})
    assert str(raised.value) == command("run", "snake", "--set", "population.sise=3").stderr.strip()
    with pytest.raises(ValueError, match="unknown game 'snek'"):
        gparcade.run({"game": "snek"})


def test_a_comparison_has_tables_and_can_be_extended():
    variants = {"none": {"primitives": "init"}, "full": {"primitives": "full"}}
    comparison = gparcade.compare({"game": "snake", "compare": {"variants": variants}} | SMALL, runs=2)
    assert list(comparison.runs.variant) == ["none", "none", "full", "full"]
    assert len(comparison.pairs) == 1
    assert list(gparcade.resume(comparison, set={"compare.runs": 3}).variants.runs) == [3, 3]
    assert len(gparcade.evaluate(comparison, episodes=5)["variants"]) == 2
