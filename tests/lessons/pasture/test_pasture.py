"""The Pasture, played through the JSON API."""

import random

import numpy as np
import pytest

from pylab.lab.dataset import Dataset
from pylab.lab.jobs import run_to_completion
from pylab.lab.solver.search import solve
from pylab.lessons.pasture import manual_training
from pylab.lessons.pasture.datasets import CORNER, EASY, HORIZONTAL_STRIP, ISLAND, RIVER, SLOPE
from pylab.nn.network import Network
from pylab.runtime.notebook import list_page_numbers, read_page
from tests.headless_driver import HeadlessDriver
from tests.lessons.pasture.walk import CHAPTERS, answer_from_flags, tap_misclassified_animals

TO_ONE_UNIT_RESULT = CHAPTERS["bet-one"][:3]
TO_TWO_UNIT_RESULT = CHAPTERS["bet-one"][:-2]
FIRST_PLAY = [
    *CHAPTERS["neuron"],
    *CHAPTERS["bet-one"],
    *((0.56, 0.46), "next", "answer-no", "next", (0.1, 0.3), (0.7, 0.9), "next"),
    *("answer-straight", "answer-two", "answer-both", "answer-2", "next", "next"),
]
FIRST_PLAY[FIRST_PLAY.index("keep-trying") : FIRST_PLAY.index("keep-trying") + 1] = []


def play(chapter_id, *actions):
    driver = HeadlessDriver(f"pasture/{chapter_id}")
    for action in actions:
        driver.perform(action)
    return driver


def test_first_play_stays_within_turn_word_and_idle_budgets(record_property):
    driver, turns, idle_seconds = HeadlessDriver("pasture"), [], [0.0]
    tick, wait_until_idle = driver.tick, driver.wait_until_idle

    def record_turn(*arguments):
        tick(*arguments)
        if driver.runner and turns[-1:] != [driver.speech]:
            turns.append(driver.speech)

    driver.tick, driver.wait_until_idle = record_turn, lambda: idle_seconds.append(wait_until_idle())
    driver.press("talk")
    assert (driver.updates["scene"]["autofocus"], "next" in driver.action_names) == (True, False)
    for action in FIRST_PLAY:
        driver.perform(action)
    figures = {"turns": len(turns), "words": len(" ".join(turns).split()), "idle_seconds": max(idle_seconds)}
    print(figures)
    record_property("first_play", figures)
    assert driver.step_id == "goodbye"
    assert figures["turns"] <= 25
    assert figures["words"] <= 250
    assert figures["idle_seconds"] < 20
    assert [phrase for phrase in ("an AI learns", "machine learning") if phrase not in " ".join(turns)] == []


def test_reward_appears_in_backpack_and_world():
    driver = play("neuron", *FIRST_PLAY[:-1])
    assert "Item crafted! Twin Fence Totem" in driver.get_text("board")
    assert "Achievement Get! Two Fences" in driver.get_text("board")
    assert "#s-golem-antenna" in driver.updates["conversation"]
    driver.press("next", "dad")
    assert "Weights 9 Billions" in driver.get_text("sidebar")
    driver.press("explore", "menu", "backpack")
    assert "Second Neuron I Boss Cell I Linear Sight II" in driver.get_text("dialog")
    assert "totem" in [entity["name"] for entity in driver.updates["scene"]["entities"]]


def test_hints_escalate_to_demonstration_without_praise():
    driver = play("neuron", "hint")
    assert "next" not in driver.action_names
    driver.press("hint")
    assert "Sheep safe: 5/5, Zombies blocked: 4/4" in driver.get_text("score")
    assert driver.speech == "Look, a string like this works."
    driver.press("next", "hint", "hint", "next")
    assert driver.step_id == "one-fence"


def test_gradient_step_matches_numpy():
    weights, (x, y, label) = np.array([0.7, -1.3, 0.2]), (0.8, 0.3, 0)
    scaled = np.array([weights[0] / 2, weights[1] / 2, weights[2] + weights[:2].sum() / 2])
    inputs = np.array([2 * x - 1, 2 * y - 1, 1])
    a, b, c = scaled - 0.5 * (1 / (1 + np.exp(-scaled @ inputs)) - label) * inputs
    network = manual_training.apply_gradient_step(Network([[list(weights)]]), (x, y, label))
    assert network.weights == pytest.approx([2 * a, 2 * b, c - a - b])


def test_teaching_steps_only_on_misclassified_animal():
    driver = play("neuron", (0.5, 0.5), "next")
    before = manual_training.get_taught_network(driver.runner)
    index = list(EASY.check_predictions(before)).index(False)
    driver.tap(0.5, 0.45)
    assert driver.runner.state.taught_rows == []
    driver.tap(*EASY.rows[index][:2])
    driver.reload()
    expected = manual_training.apply_gradient_step(before, EASY.rows[index])
    assert manual_training.get_taught_network(driver.runner) == expected
    assert "train" not in driver.action_names
    driver.perform(tap_misclassified_animals)
    assert "Sheep safe: 5/5, Zombies blocked: 4/4" in driver.get_text("score")


def test_teaching_easy_field_needs_few_taps_from_every_start():
    rng, step_counts = random.Random(0), []
    for first_seed in range(1, 2000, 40):
        network, step_count = manual_training.create_initial_network(EASY, first_seed), 0
        while errors := [row for row, is_correct in zip(EASY.rows, EASY.check_predictions(network)) if not is_correct]:
            network, step_count = manual_training.apply_gradient_step(network, rng.choice(errors)), step_count + 1
        step_counts.append(step_count)
    assert 1 <= min(step_counts) <= max(step_counts) < manual_training.MAX_STEP_COUNT


def test_mystery_animal_shows_network_prediction_and_enables_next():
    driver = play("neuron", *CHAPTERS["neuron"][:-2])
    assert "next" not in driver.action_names
    driver.tap(0.05, 0.95)
    driver.tap(0.95, 0.05)
    names = [item["name"] for item in driver.get_items("sprite") if item["key"].startswith("mystery")]
    assert (names, "next" in driver.action_names) == (["mystery-sheep", "mystery-zombie"], True)


def test_meadow_editor_refuses_incomplete_or_inseparable_dataset():
    driver = play("neuron", "own-animals", "next")
    assert "empty" in driver.get_text("notice")
    for point in [(0.1, 0.9), (0.4, 0.6), (0.8, 0.2)]:
        driver.tap(*point)
    assert driver.runner.state.meadow_draft.labels == [1, 1, 0]
    for action in ("tool-zombie", (0.25, 0.75), "next"):
        driver.perform(action)
    assert [ring["position"] for ring in driver.get_items("ring")] == [[0.25, 0.75]]
    driver.drag((0.25, 0.75), (0.5, 0.5), (0.75, 0.05))
    driver.press("next")
    assert (driver.step_id, len(driver.runner.state.meadow_dataset)) == ("my-string", 4)


def test_one_unit_leaves_field_and_stays_stuck():
    driver = play("bet-one", *TO_ONE_UNIT_RESULT)
    assert "Sheep safe: 0/3, Zombies blocked: 6/6" in driver.get_text("score")
    assert [fence["off_field"] for fence in driver.get_items("fence")] == [True]
    assert "#s-golem-puzzled" in driver.updates["conversation"]
    driver.press("keep-trying", wait=False)
    while driver.game.session.jobs.active_job:
        driver.tick(0)
    assert driver.runner.playback.checkpoint.step == 80
    driver.wait_until_idle()
    assert driver.speech == "360 nudges, and still 6 out of 9."
    driver.press("next")
    assert driver.speech.startswith("Surprise!")
    assert sorted(ring["position"] for ring in driver.get_items("ring")) == [[0.15, 0.5], [0.5, 0.5], [0.9, 0.5]]


def test_prediction_can_change_before_training_but_not_after():
    driver = play("bet-one", "answer-no", "back", *TO_ONE_UNIT_RESULT, "back", "back")
    assert "answer-no" not in driver.action_names
    assert "My guess: Yes" in driver.get_text("conversation")
    driver.press("next", "next", "next")
    assert driver.speech.startswith("Surprise!")


def test_back_after_adding_unit_shows_one_unit_run_and_prediction():
    driver = play("build", "shape", (0.25, 0.3), "next", "answer-no")
    expected = driver.speech, driver.get_items("ring")
    assert expected[0] == "You guessed right! You stumped me! The rings prove it."
    driver.press("add", "back")
    assert (driver.speech, driver.get_items("ring")) == expected
    assert "train" not in driver.action_names
    driver.press("next", "answer-yes", "back", "back")
    assert (driver.speech, driver.get_items("ring")) == expected
    pages = [read_page(driver.game.session, number) for number in list_page_numbers(driver.game.session)]
    assert [(page.prediction, page.run.is_solved) for page in pages] == [
        ("It will not work.", False),
        ("It will work.", True),
    ]


def test_unchanged_puzzle_keeps_its_locked_prediction():
    driver = play("build", "shape", (0.25, 0.3), "next", "answer-yes", "change", "next")
    assert "answer-no" not in driver.action_names


def test_output_unit_game_hides_field_and_restarts_streak_after_error():
    driver = play("bet-one", *CHAPTERS["bet-one"][: CHAPTERS["bet-one"].index(answer_from_flags)])
    assert driver.get_items("fence") == []
    for _round in range(8):
        driver.press("answer-sheep")
        assert "next" not in driver.action_names
        driver.press("another")
    driver.perform(answer_from_flags)
    assert "4 of 4 in a row" in driver.get_text("score")


def test_costume_follows_network_output():
    driver = play("bet-one", *TO_TWO_UNIT_RESULT, (0.1, 0.6))
    assert "Stop, zombie!" in driver.updates["scene"]["description"]
    driver.tap(0.5, 0.05)
    assert driver.speech.startswith("You fooled me!")


@pytest.mark.parametrize(("step", "safe_count"), [(120, 0), (284, 0), (292, 2)])
def test_scrubbing_updates_every_view(step, safe_count):
    driver = play("bet-one", *TO_TWO_UNIT_RESULT, "dad")
    driver.press("scrub", value=step)
    checkpoint = driver.runner.get_run("two").checkpoints[step]
    assert "9 out of 9" not in driver.speech
    assert f"Sheep safe: {safe_count}/3" in driver.get_text("score")
    assert f"Loss at step {step}: {checkpoint.loss:.4f}" in driver.get_text("sidebar")


def test_probe_is_not_rounded_across_threshold():
    driver = play("bet-one", *TO_TWO_UNIT_RESULT, "dad", "tab-brain")
    driver.press("scrub", value=284)
    verdicts = set()
    for x, y, _label in RIVER.rows[3:6]:
        driver.tap(x, y)
        verdicts.add(driver.get_text("sidebar").partition("The answer here is ")[2].partition(" That means: zombie")[0])
    assert [verdict for verdict in verdicts if not float(verdict.rstrip(".")) < 0.5] == []
    assert any(len(verdict) > len("0.49.") for verdict in verdicts)


def test_disabled_unit_changes_score_speech_and_maths_until_panel_closes():
    driver = play("bet-one", *TO_TWO_UNIT_RESULT, "dad", "tab-brain", "fence-1")
    assert "Zombies blocked: 3/6" in driver.get_text("score")
    assert "6 out of 9" in driver.speech
    driver.press("tab-dad")
    assert "h1 = σ ( 0.00 x + 0.00 y" in driver.get_text("sidebar").replace("h 1", "h1")
    assert "Loss at step" not in driver.get_text("sidebar")
    driver.press("close-panel")
    assert "Zombies blocked: 6/6" in driver.get_text("score")


def test_inspector_shows_test_set_and_hidden_space():
    driver = play("bet-one", *TO_TWO_UNIT_RESULT, "dad", "tab-brain", "night-test", (0.5, 0.1))
    assert "Night test Sheep safe: 4/4, Zombies blocked: 6/6" in driver.get_text("score")
    assert "That means: sheep." in driver.get_text("sidebar")
    driver.press("room")
    assert all(min(item["position"]) > 0.7 for item in driver.get_items("sprite") if item["name"] == "sheep")


def test_reload_during_playback_resumes_near_same_step():
    driver = play("bet-one", *TO_TWO_UNIT_RESULT[:-1])
    driver.press("train", wait=False)
    while not driver.runner.playback or driver.runner.playback.index < 100:
        driver.tick(0.25)
    driver.reload()
    assert 50 < driver.runner.playback.index < 200
    assert driver.runner.playback.is_playing


def test_experiment_card_reports_own_predictions_and_runs():
    driver = play("bet-one", "dad", "tab-card")
    assert "No guess yet" in driver.get_text("sidebar")
    for action in TO_TWO_UNIT_RESULT:
        driver.perform(action)
    card = driver.get_text("sidebar")
    assert "One fence will do it. Two fences and a boss will." in card
    assert "6 out of 9 after 80 steps, loss 0.637" in card
    assert "9 out of 9 after 360 steps, loss 0.136" in card


def test_wrong_first_answers_are_recorded_and_not_praised():
    driver = play(
        "idea-straight", "answer-bend", "answer-straight", "answer-two", "answer-both", "answer-1", "answer-2"
    )
    assert driver.speech == "Two and a boss did it!"
    driver.press("dad", "tab-card")
    assert "My bet: It can bend its fence." in driver.get_text("sidebar")


def test_drawing_is_saved_after_its_page_is_torn_out_and_shows_on_opened_page():
    driver = play("build", (0.56, 0.46), "next", "answer-yes", "next", "menu", "notebook", "tear-1", "confirm", "close")
    driver.drag((0.1, 0.1), (0.5, 0.5), (0.9, 0.2))
    driver.reload()
    (number,) = list_page_numbers(driver.game.session)
    driver.press("menu", "notebook", f"page-{number}")
    assert [[0.1, 0.1], [0.5, 0.5], [0.9, 0.2]] in [line["points"] for line in driver.get_items("line")]
    driver.press("next")
    assert driver.step_id == "draw"


def test_own_puzzle_can_be_restored_after_new_shape_reload_or_replay():
    driver = play("build", (0.56, 0.46))
    own_dataset = driver.runner.state.puzzle_dataset
    driver.press("shape")
    driver.reload()
    driver.press("undo")
    assert driver.runner.state.puzzle_dataset == own_dataset
    driver.reload("pasture/build")
    assert driver.runner.state.puzzle_dataset == CORNER
    driver.press("undo")
    assert driver.runner.state.puzzle_dataset == own_dataset


@pytest.mark.parametrize(
    ("dataset", "unit_count", "expected_verdict"),
    [
        (EASY, 1, "solved"),
        *((strip, 1, "impossible") for strip in (RIVER, SLOPE, HORIZONTAL_STRIP)),
        *((strip, 2, "solved") for strip in (RIVER, SLOPE, HORIZONTAL_STRIP)),
        (ISLAND, 2, "not_found"),
        (ISLAND, 3, "solved"),
        (Dataset(RIVER.rows[1::3]), 1, "impossible"),
    ],
)
def test_parent_panel_claims_match_solver(dataset, unit_count, expected_verdict):
    assert run_to_completion(solve(dataset, unit_count)).search.verdict == expected_verdict
