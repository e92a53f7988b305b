import csv
import io
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import gparcade

GAMES = gparcade.envs.GAMES


@pytest.mark.parametrize("game", GAMES)
def test_each_game_passes_check_env_and_has_a_picture(game):
    environment = gymnasium.make(f"gparcade/{GAMES[game].title}-v0", render_mode="rgb_array")
    check_env(environment.unwrapped)
    observation, _ = environment.reset(seed=1)
    assert len(observation) == len(set(environment.unwrapped.sensor_names)) > 0
    assert len(np.unique(environment.render().reshape(-1, 3), axis=0)) > 3


@pytest.mark.parametrize("game", GAMES)
def test_both_forms_play_as_the_command_line_replays(game, command):
    id = f"gparcade/{GAMES[game].title}-v0"
    plain, vector = gymnasium.make(id), gymnasium.make_vec(id, 300)
    assert np.array_equal(plain.reset(seed=8)[0], vector.reset(seed=7)[0][1])
    vector.action_space.seed(0)
    score, played, is_over = 0, [], False
    while not is_over and len(played) < 80:
        actions = vector.action_space.sample()
        one, many = plain.step(actions[1]), vector.step(actions)
        assert all(np.array_equal(one[i], many[i][1]) for i in range(4))
        score, is_over = score + one[1], one[2] or one[3]
        played.append(plain.unwrapped.action_names[actions[1]])
    Path("actions.csv").write_text("action\n" + "\n".join(played) + "\n")
    replay = command("replay", "--actions", "actions.csv", "--game", game, "--seed", 8)
    rows = list(csv.DictReader(io.StringIO(replay.stdout)))
    assert len(rows) >= len(played), replay.stderr
    if "score" in rows[-1]:
        assert float(rows[-1]["score"]) == score


def test_a_champion_of_the_snake_plays_its_environment():
    run = gparcade.run("snake", set={"stop.generations": 15, "evaluation.test_episodes": 5})
    environment = gymnasium.make("gparcade/Snake-v0")
    for episode in run.test.itertuples():
        policy, (observation, _) = run.champion.policy(), environment.reset(seed=episode.seed)
        rewards, info = [], {}
        while not info:
            observation, reward, _, _, info = environment.step(policy(observation))
            rewards.append(reward)
        assert (sum(rewards), len(rewards)) == (episode.score, episode.ticks)


def test_options_are_those_of_the_game():
    assert gymnasium.make("gparcade/Snake-v0", sensors="init").observation_space.shape == (4,)
    with pytest.raises(gparcade.InputError, match=r"game\.width"):
        gymnasium.make("gparcade/Snake-v0", width=-1)
    environment = gymnasium.make("gparcade/Ant-v0").unwrapped
    environment.reset()
    with pytest.raises(ValueError, match="3 is no action"):
        environment.step(3)
