"""The Home Pen through the game's JSON API."""

import json
import random
import re
from dataclasses import replace

import pytest

from pylab.cli.main import main
from pylab.lab.doodles.drawing import Drawing
from pylab.lessons.home import rounds
from pylab.lessons.home.controller import get_attempt
from pylab.lessons.home.nights import MAX_STARS, STAR_NIGHTS
from pylab.lessons.home.parent_panel import generate_attempt_script
from pylab.lessons.home.pen import RECIPES, Pen, build_network, count_unspent_stars, load_pen
from pylab.lessons.home.plot_screen import REWARD_TOOLS
from pylab.lessons.home.state import MAX_EXAMPLES
from pylab.runtime.gate_guard import GateGuard, save_gate_guard
from tests.fuzzer import Fuzzer
from tests.headless_driver import HeadlessDriver
from tests.lessons.home.walk import CHAPTERS, LABEL_ACTIONS, play_round, play_until_star
from tests.saved_games import restore_backup, save_backup
from tests.script_runner import run_in_terminal

BLIND_INPUT_COUNT = 1200


def open_link(link, records=None):
    driver = HeadlessDriver(link, records)
    driver.wait_until_idle()
    return driver


def count_generated_entities(driver):
    return sum(entity["name"].startswith("grid:") for entity in driver.updates["scene"]["entities"])


@pytest.fixture(scope="module")
def morning_records():
    """The records of a player on the morning that earned the first night's stars."""
    driver = open_link("home/first-night")
    driver.press("next")
    play_until_star(driver)
    return driver.records


@pytest.mark.parametrize(
    ("strategy", "input_count"),
    [("gold", 120), *(pytest.param(name, BLIND_INPUT_COUNT, marks=pytest.mark.extended) for name in ("gold", "taps"))],
)
def test_blind_play_wins_at_most_a_tenth_of_the_stars(strategy, input_count):
    """Each night gets an equal share of the inputs, and quick nights make the most of them."""
    fuzzer = Fuzzer(0, "home/nights")
    for night in STAR_NIGHTS:
        fuzzer.tick(0, {"link": f"home/{night.id}"})
        for _ in range(input_count // len(STAR_NIGHTS)):
            markup = fuzzer.updates["conversation"]
            names = re.findall(r'data-action="([^"]*)"', markup)
            gold_names = re.findall(r'data-action="([^"]*)" data-autofocus', markup)
            guesses = [name for name in names if name.startswith(("answer-", "label-")) or name == "skip"]
            if strategy == "taps" and fuzzer.rng.random() < 0.2:
                fuzzer.tap(fuzzer.rng.random(), fuzzer.rng.random())
            else:
                name = fuzzer.rng.choice((strategy == "gold" and (gold_names or guesses)) or names)
                fuzzer.press("fast-night" if name == "night" else name, wait=False)
                if name in ("night", "fast-night"):
                    fuzzer.wait_until_idle()
            if not fuzzer.runner or fuzzer.game.session.dialog or fuzzer.runner.chapter.id != night.id:
                fuzzer.tick(0, {"link": f"home/{night.id}"})
    assert sum(len(attempt.scores) for attempt in fuzzer.runner.state.attempts.values()) > input_count // 200
    assert sum(fuzzer.runner.state.best_stars.values()) <= MAX_STARS * len(STAR_NIGHTS) / 10


def test_labelling_does_not_wait_for_training_and_undo_restores_queue():
    driver = open_link("home/haircut")
    driver.press("next")
    attempt = get_attempt(driver.runner)
    queue = list(attempt.queue)
    driver.tick(0, *({"action": name} for name in LABEL_ACTIONS * 2))
    assert (len(attempt.training_input.examples), attempt.is_trained) == (4, False)
    driver.reload()
    driver.wait_until_idle()
    assert driver.get_items("fence")
    driver.press(*["undo"] * 4)
    assert (get_attempt(driver.runner).queue, driver.get_items("fence")) == (queue, [])


def test_reload_during_night_keeps_creatures_and_position():
    driver = open_link("home/costume")
    driver.press("next")
    driver.press("night", wait=False)
    while len(getattr(get_attempt(driver.runner).result, "labels", ())) < 3:
        driver.tick(0.25)
    driver.press("mute", wait=False)
    result = get_attempt(driver.runner).result
    driver.reload()
    assert get_attempt(driver.runner).result == result
    assert driver.wait_until_idle() > 15


def test_more_guests_are_refused_at_example_limit():
    driver = open_link("home/own-rule")
    driver.press("next")
    attempt = get_attempt(driver.runner)
    attempt.queue = attempt.queue[:1]
    rounds.update_training_input(attempt, examples=tuple(random.Random(1).sample(range(13_000), MAX_EXAMPLES - 1)))
    driver.press("label-in", "more")
    assert "200 examples" in driver.get_text("notice")
    assert (attempt.queue, attempt.is_trained) == ([], True)


def test_own_rule_is_judged_by_player_and_kept_until_confirmed():
    driver = open_link("home/own-rule")
    for action in CHAPTERS["own-rule"]:
        driver.perform(action)
    assert not driver.game.session.progress.star_counts
    driver.press("night-own-rule", "new-rule", "keep")
    assert get_attempt(driver.runner).training_input.examples
    driver.press("new-rule", "confirm")
    assert not get_attempt(driver.runner).training_input.examples


def test_today_link_gives_each_device_the_same_night(morning_records):
    drivers = [open_link("today"), open_link("today", morning_records)]
    for driver in drivers:
        driver.press("next")
        play_round(driver)
    assert get_attempt(drivers[0].runner).result == get_attempt(drivers[1].runner).result


def test_parent_panel_script_and_csv_match_night(morning_records, tmp_path, capsys):
    driver = open_link("", morning_records)
    driver.press("dad", "export-csv")
    attempt, text = get_attempt(driver.runner), driver.get_text("sidebar")
    example_count, correct_count = len(attempt.training_input.examples), attempt.result.correct_count
    for expected in (
        f"Test set: {correct_count} of 20",
        "Confusion matrix",
        "by group",
        f"with {example_count} examples",
    ):
        assert expected in text
    assert f"{correct_count} / 20" in run_in_terminal(generate_attempt_script(attempt))
    path = tmp_path / "examples.csv"
    path.write_text(driver.get_last_effect("download")["text"], "utf-8")
    main(["train", str(path), "--fences", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["verdict"] == "solved"


def test_world_shows_fences_residents_and_drawings_after_reload(morning_records):
    driver = open_link("", morning_records)
    session = driver.game.session
    save_gate_guard(session, GateGuard(1, 0, (Drawing(("0000ffff",)), Drawing(("8080",)))))
    driver.press("leave")
    driver.reload()
    assert count_generated_entities(driver) == len(load_pen(session).residents) + 2 == 10
    assert any(entity["name"] == "home-post-0" for entity in driver.updates["scene"]["entities"])
    assert not [key for key in driver.read_keys if key.endswith("home/state")]


def test_backup_restores_pen_stars_and_attempt(morning_records):
    source, target = open_link("", morning_records), HeadlessDriver()
    restore_backup(target, save_backup(source))
    for name in ("home-pen", "home/state"):
        assert morning_records[f"p1/{name}"] in [text for key, text in target.records.items() if key.endswith(name)]


def test_crafting_spends_stars_of_every_place_and_refunds_them(morning_records):
    driver = open_link("home/nights", morning_records)
    assert driver.speech == "3 of 36 stars"
    session = driver.game.session
    driver.press("plot", "craft")
    assert "craft-home-rainbow" not in driver.action_names
    session.progress.star_counts["workshop"] = 2
    driver.press("close", "craft", "craft-home-rainbow")
    driver.tap(0.25, 0.75)
    [decoration] = load_pen(session).decorations
    assert (decoration.x, decoration.y, count_unspent_stars(session)) == (25, 75, 0)
    driver.tap(0.25, 0.75)
    driver.press("refund")
    assert (load_pen(session).decorations, count_unspent_stars(session)) == ((), 5)
    assert len(RECIPES) >= 12


def test_every_reward_has_an_effect(morning_records):
    driver = open_link("home/plot", morning_records)
    reward_ids = {place.id for place in driver.game.router.places if place.reward}
    assert reward_ids <= {*REWARD_TOOLS, "pasture", "workshop"}
    driver.game.session.progress.finished += [*REWARD_TOOLS, "pasture", "workshop"]
    driver.tick(0, {"link": "home/plot"})
    scenes = [driver.updates["scene"]]
    for place_id in REWARD_TOOLS:
        driver.press(f"use-{place_id}")
        assert driver.updates["scene"] not in scenes
        scenes.append(driver.updates["scene"])
    driver.press("nights", "night-own-rule", "next", *LABEL_ACTIONS * 4, *["fences"] * 3)
    assert (len(driver.get_items("fence")), driver.get_text("notice")) == (4, "")


def test_visitor_sneaks_past_shared_weights_and_keeps_own_pen(morning_records):
    host = open_link("home/plot", morning_records)
    host.press("share", "copy")
    assert 'class="qr' in host.updates["dialog"]
    link, pen = host.get_last_effect("copy")["text"].partition("#")[2], load_pen(host.game.session)
    visitor = open_link(link)
    visitor.press("knock")
    assert "stays shut" in visitor.speech
    visitor.reload()
    visitor.press("trait-0", value=9)
    visitor.press("knock")
    assert "You got in" in visitor.speech
    assert visitor.get_items("fence") == host.get_items("fence")
    assert replace(pen, weights=()) != Pen() == load_pen(visitor.game.session)
    assert build_network(pen.weights).predict_labels([[0.1, 0.9], [0.5, 0.5]]) == [0, 1]
    assert "missing" in open_link(link[:-9]).get_text("notice")
