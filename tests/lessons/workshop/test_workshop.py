"""Plays the Workshop's chapters, trainer, Stump the Golem and shelf."""

import json

import pytest

from pylab.lessons.workshop import shelf_store
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import open_step
from tests.lessons.workshop.walk import place_strip


def open_editor(chapter_id="make"):
    driver = HeadlessDriver(f"workshop/{chapter_id}")
    place_strip(driver)
    return driver


def get_markers(driver):
    return {item["marker"] for item in driver.get_items("sprite")} - {""}


def test_ending_reports_players_runs_and_leads_through_real_world_to_bench():
    driver = open_step("workshop", "crown")
    driver.press("dad", "tab-card")
    for expected in ("EXP-002", "Island: guessed 2, solved with 3.", "did worse on new"):
        assert expected in driver.get_text("sidebar")
    driver.press("next")
    assert "Unlocking a phone" in driver.get_text("board")
    driver.press("next")
    assert (driver.step_id, driver.runner.state.star_count) == ("bench", 0)


def test_experiment_card_claims_nothing_before_first_run():
    driver = HeadlessDriver("workshop/welcome")
    driver.press("dad", "tab-card")
    assert "No guess has been made yet" in driver.get_text("sidebar")
    assert "too early to say" in driver.get_text("sidebar")


def test_stepper_adds_one_fence_per_unit_from_1_to_8():
    driver = HeadlessDriver("workshop/welcome")
    assert "fewer" not in driver.action_names
    for count in range(2, 9):
        driver.press("more")
        assert [fence["number"] for fence in driver.get_items("fence")] == list(range(1, count + 1))
    assert "more" not in driver.action_names


@pytest.mark.parametrize("step_id", ["island-night", "stray-night-big"])
def test_night_step_answers_taps_and_exports_its_score(step_id):
    driver = open_step("workshop", step_id)
    screen = driver.runner.render()
    correct_count = screen.test_set.evaluate(driver.runner.playback.network).correct_count
    assert f"{correct_count} out of 10" in driver.speech or f"all {correct_count} right" in driver.speech
    driver.tap(0.5, 0.5)
    assert "The brain says" in driver.get_text("notice")
    driver.press("dad", "show-python")
    assert any(f"{correct_count} / 10 on the rows held out" in text for text in driver.records.values())


def test_pond_question_trains_each_answer():
    driver = open_step("workshop", "pond")
    for unit_count, expected in [(1, "whole side open"), (2, "leave a gap"), (3, "a triangle")]:
        driver.press(f"answer-{unit_count}")
        run = driver.runner.playback.run
        assert (run.first_layer_size, run.is_solved, expected in driver.speech) == (unit_count, unit_count == 3, True)


@pytest.mark.parametrize(("choice_id", "expected"), [("small", "You guessed right!"), ("big", "Surprise!")])
def test_lost_sheep_conclusion_answers_prediction(choice_id, expected):
    driver = open_step("workshop", "stray-bet")
    driver.press(f"answer-{choice_id}", "next", "next")
    assert driver.speech.startswith(f"{expected} The small brain won!")


def test_comparison_claims_minimum_only_after_one_unit_has_failed():
    driver = open_editor()
    driver.press("try", "answer-2", "train", "next")
    assert driver.speech == "You guessed it: 2 fences work! Can a smaller brain do it too?"
    driver.press("shrink", "train", "to-compare")
    assert driver.speech == "You guessed it: 2 fences work! That is the fewest possible."


def test_changing_unit_count_cancels_training():
    driver = HeadlessDriver("workshop/puzzles")
    driver.press("page-3", "puzzle-spiral", "more")
    driver.press("train", wait=False)
    driver.press("more")
    assert (driver.runner.playback, len(driver.get_items("fence"))) == (None, 3)


def test_stump_celebrates_only_players_win():
    driver = open_editor("stump")
    for action, is_win in (("train", True), ("level-up", False)):
        driver.press(action, *([] if is_win else ["train"]), wait=False)
        has_confetti = False
        while driver.needs_tick:
            driver.tick(0.25)
            has_confetti |= bool(driver.get_items("confetti"))
        assert (has_confetti, get_markers(driver)) == (is_win, {"icon-star"} if is_win else set())
        assert ("prove" if is_win else "I did it") in driver.speech
    assert driver.runner.state.stumped_unit_counts == [1]


def test_stump_claims_no_proof_against_two_units():
    driver = HeadlessDriver("workshop/stump")
    driver.press("train")
    assert "empty" in driver.get_text("notice")
    for i in range(9):
        driver.press("tool-sheep" if i % 2 else "tool-zombie")
        driver.tap(0.2 + 0.3 * (i % 3), 0.2 + 0.3 * (i // 3))
    driver.press("sizes", "size-2", "train")
    assert "There may be a way that I missed" in driver.speech


def test_stump_rejects_coincident_rows():
    driver = HeadlessDriver("workshop/stump")
    driver.tap(0.3, 0.3)
    driver.press("tool-zombie")
    driver.tap(0.7, 0.7)
    driver.drag((0.7, 0.7), (0.5, 0.5), (0.3, 0.3))
    driver.press("train")
    assert ("one spot" in driver.speech, driver.runner.state.stumped_unit_counts) == (True, [])


@pytest.mark.parametrize(("chapter_id", "field_name"), [("make", "draft_dataset"), ("stump", "stump_dataset")])
def test_undo_restores_cleared_dataset_after_bench_and_reload(chapter_id, field_name):
    driver = open_editor(chapter_id)
    driver.press("clear", "to-bench", f"to-{chapter_id}")
    driver.reload()
    driver.press("undo")
    assert len(getattr(driver.runner.state, field_name)) == 7


def test_named_puzzle_keeps_name_when_played_and_kept():
    driver = open_editor()
    driver.press("keep")
    driver.press("name", value="Next {x}")
    driver.press("open")
    assert driver.speech.startswith("Next {x}!")
    driver.press("answer-2", "train", "next", "keep", "done")
    assert "Next {x}" in driver.get_text("board")
    driver.reload("workshop/shelf")
    assert driver.get_text("board").count("Next {x}") == 2


def test_shelf_exports_renames_reopens_and_undoes_deletion():
    driver = open_editor()
    driver.press("keep", "done", "keep", "done", "try", "answer-2", "train")
    checkpoint = driver.runner.playback.run.last_checkpoint
    driver.press("next", "keep", "save-field", "save-brain")
    csv_text, json_text = (effect["text"] for effect in driver.effects if effect["name"] == "download")
    assert len(csv_text.splitlines()) == 8
    assert json.loads(json_text)["layers"] == driver.runner.playback.network.layers
    driver.reload()
    driver.press("name", value="<b>Ba</b> & {x}")
    driver.reload("workshop/shelf")
    assert [name for name in driver.action_names if name.startswith("kept")] == ["kept-2", "kept-1"]
    assert "&lt;b&gt;Ba&lt;/b&gt; &amp; {x}" in driver.updates["board"]
    driver.press("kept-2", "delete", "kept-1", "delete")
    driver.reload()
    assert "empty" in driver.speech
    driver.press("undo", "undo", "kept-2", "open")
    assert driver.runner.playback.run.last_checkpoint == checkpoint


def test_editing_copy_stores_different_draft_first():
    driver = open_editor()
    driver.press("keep", "done", "clear")
    driver.tap(0.1, 0.1)
    draft = driver.runner.state.draft_dataset
    driver.press("to-bench", "to-shelf", "kept-1", "change")
    assert len(driver.runner.state.draft_dataset) == 7
    driver.press("to-bench", "to-shelf", "kept-2", "open")
    assert (driver.step_id, driver.runner.state.draft_dataset) == ("make", draft)


def test_full_shelf_refuses_and_keeps_draft(monkeypatch):
    monkeypatch.setattr(shelf_store, "MAX_ITEM_COUNT", 2)
    driver = HeadlessDriver("workshop/make")
    for x in (0.2, 0.4):
        driver.tap(x, 0.5)
        driver.press("keep", "done")
    driver.tap(0.6, 0.5)
    driver.press("keep")
    assert "full" in driver.get_text("notice")
    driver.press("to-bench", "to-shelf", "kept-1", "change")
    assert ("full" in driver.get_text("dialog"), len(driver.runner.state.draft_dataset)) == (True, 3)


def test_experiments_on_own_datasets_are_limited_to_10():
    driver = HeadlessDriver("workshop/make")
    driver.tap(0.5, 0.9)
    driver.press("tool-zombie")
    for i in range(11):
        driver.press("tool-zombie")
        driver.tap(0.1 + 0.14 * (i % 6), 0.1 + 0.14 * (i // 6))
        driver.press("try", "answer-1", "train", "next", "to-make")
    assert len(driver.runner.state.experiments) == len([key for key in driver.records if "/run/own-" in key]) == 10


def test_drawer_opens_from_bench_with_its_own_mathematics():
    driver = HeadlessDriver("workshop/bench")
    driver.press("dad")
    assert "What width buys" in driver.get_text("sidebar")
    driver.press("to-drawer")
    assert (driver.step_id, "What width buys" in driver.get_text("sidebar")) == ("drawer", False)
