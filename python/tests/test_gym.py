from pathlib import Path

import gymnasium
import numpy as np
import pytest
import toys

import gparcade


def config(generations=4, **game):
    return {
        "game": {"name": "gym", **game},
        "population": {"size": 20},
        "evaluation": {"validation_episodes": 4, "test_episodes": 6},
        "stop": {"generations": generations},
    }


def echo(**kwargs):
    return config(id="toys:Echo-v0", kwargs=kwargs)


def exported_policy(program):
    module = {}
    exec(program.inspect("python"), module)
    return module["Policy"]


def play(environment, policy, seed):
    observation, _ = environment.reset(seed=seed)
    score, actions, is_over = 0.0, [], False
    while not is_over:
        actions.append(policy(observation))
        observation, reward, terminated, truncated, _ = environment.step(actions[-1])
        score += float(reward)
        is_over = terminated or truncated
    return score, np.array(actions).tolist()


def check_takeaway(run, environment):
    exported = exported_policy(run.champion)
    for episode in run.test.itertuples():
        score, actions = play(environment, run.champion.policy(), episode.seed)
        assert score == pytest.approx(episode.score, rel=1e-7)
        assert play(environment, exported(), episode.seed) == (score, actions)


@pytest.mark.parametrize(
    ("actions", "observations"), [("discrete", "box"), ("many", "discrete"), ("switches", "nested"), ("box", "box")]
)
def test_a_champion_plays_outside_as_it_did_in_the_engine(actions, observations):
    run = gparcade.run(echo(actions=actions, observations=observations))
    check_takeaway(run, toys.Echo(actions, observations))


@pytest.mark.parametrize("id", ["Pendulum-v1", "Acrobot-v1", "LunarLander-v3"])
def test_so_does_one_with_memory_sequences_and_functions(id):
    more = ["store", "recall", "do", "repeat", "if", "less", "not", "and", "sin", "tanh", "exp", "log", "sqrt"]
    keys = {"primitives.with": more, "functions": {"count": 1, "arguments": 1}}
    check_takeaway(gparcade.run(config(2, id=id, ticks=60), set=keys), gymnasium.make(id, max_episode_steps=60))


def test_a_run_repeats_on_any_number_of_workers_and_resumes():
    cart = config(6, id="CartPole-v1", sensors=["x", "speed", "angle", "spin"])
    whole = gparcade.run(cart, threads=1)
    resumed = gparcade.resume(gparcade.run(cart, threads=3, set={"stop.generations": 3}), set={"stop.generations": 6})
    assert resumed.generations.equals(whole.generations)
    assert "(angle)" in " ".join(whole.population.program)
    assert whole.summary["test"]["mean"] > 100


def test_a_factory_need_not_be_importable_and_must_be_given_again():
    class Local(toys.Echo):
        pass

    run = gparcade.run(config(factory=lambda: Local()))
    assert run.generations.equals(gparcade.run(echo()).generations)
    assert gparcade.evaluate(run, episodes=3)["episodes"] == 3
    with pytest.raises(gparcade.InputError, match="pass its function as factory="):
        gparcade.evaluate(run.folder)
    assert gparcade.load(run.folder, factory=Local).champion.nodes == run.champion.nodes


def test_a_vector_form_is_used_only_where_it_plays_the_same():
    from gparcade._recipe import Recipe
    from gparcade._vector import has_faithful_vector_form

    assert not has_faithful_vector_form(Recipe.of_id("CartPole-v1", {}, None))
    assert has_faithful_vector_form(Recipe.of_id("gparcade/Snake-v0", {}, None))
    plain = gparcade.run(config(factory=lambda: gymnasium.make("gparcade/Snake-v0")))
    assert gparcade.run(config(id="gparcade/Snake-v0")).generations.equals(plain.generations)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("raises", "in step 5 of the episode with seed .*KeyError: 'no such joint'"),
        ("exits", "hung up: its worker process exited with status 3"),
        ("hangs", "has made no step in 1 s"),
        ("nan-reward", "the reward is NaN"),
        ("nan-observation", "the observation 'x0' is NaN"),
    ],
)
def test_a_faulty_environment_is_named_and_the_run_can_go_on(fault, message, monkeypatch):
    faulty = echo(fault=fault, Faulty_From=5)
    monkeypatch.setenv("TOYS_ARE_MENDED", "1")
    run = gparcade.run(faulty, set={"game.timeout": 1})
    monkeypatch.delenv("TOYS_ARE_MENDED")
    with pytest.raises(gparcade.EnvironmentFailure, match=message):
        gparcade.resume(run, set={"stop.generations": 6})
    monkeypatch.setenv("TOYS_ARE_MENDED", "1")
    assert gparcade.resume(run).generations.head(4).equals(run.generations)


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (echo(actions="unsupported"), "action space MultiDiscrete.* is not supported"),
        (echo(observations="unsupported"), "observation space Text.* is not supported"),
        (echo(colour="red"), "colour"),
        (config(id="CartPoll-v1"), "game.id: .*CartPole"),
        (config(id="CartPole-v1", sensors=["a"]), "game.sensors: .* 4 numbers, but there are 1"),
        (config(id="CartPole-v1", sensors=["a", "b", "add", "c"]), "game.sensors: .*add"),
        (config(), "game.id: expected the name"),
    ],
)
def test_a_faulty_config_is_refused_before_anything_is_written(game, message):
    with pytest.raises(gparcade.InputError, match=message):
        gparcade.run(game)
    assert not Path("runs").exists()


def test_stored_files_import_nothing_without_the_flag(command):
    Path("spy.py").write_text("open('imported', 'w')\nfrom toys import Echo\n")
    Path("my.yaml").write_text("game: {name: gym, id: 'spy:Echo'}\nstop: {generations: 1}\n")
    assert command("run", "my.yaml", "--out", "made").returncode == 0
    Path("imported").unlink()
    Path("loose.yaml").write_text(Path("made/champion.gp").read_text())
    for words in ("evaluate made", "inspect loose.yaml", "resume made", "report made", "run made/config.yaml"):
        refused = command(*words.split())
        assert refused.returncode == 2 and "--allow-import" in refused.stderr, words
    assert not Path("imported").exists()
    assert command("evaluate", "made", "--episodes", 2, "--allow-import").returncode == 0
