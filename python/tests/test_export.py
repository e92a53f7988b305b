from pathlib import Path

import gparcade


def controller_of(game, text):
    Path("own.gp").write_text(f"; game: {game}\n{text}")
    module = {}
    exec(gparcade.load("own.gp").inspect("python"), module)
    return module["Controller"]()


def test_a_rating_takes_the_first_of_the_highest():
    controller = controller_of("pacman", "(rate (min 5 (divide (threat-distance) (fright-left))))")
    answers = {"candidates": lambda: [3, 1, 2], "commit": lambda way: 10 + way, "fright-left": lambda: 2}
    answers["threat-distance"] = {3: 4, 1: 12, 2: 30}.get
    assert controller(lambda name, *arguments: answers[name](*arguments)) == 11


def test_lasting_actions_go_on_until_they_are_done():
    controller = controller_of("gems", "(do (repeat 2 (wait 2)) (up))")
    played = [controller(lambda name, elapsed, n: 9 if elapsed < n else None) for _ in range(7)]
    assert played == [9, 9, 9, 9, 1, 9, 9]
    assert controller_of("gems", "(repeat 9 (wait 2))")(lambda *call: None) == 0


def test_the_deepest_programs_are_within_the_limits_of_python():
    sum = "(add 1 " * 400 + "0" + ")" * 400
    deep = "(if-food-ahead move-forward " * 400 + f"(if (less 399.5 {sum}) turn-left turn-right)" + ")" * 400
    assert controller_of("ant", deep)(lambda name: False) == 1
