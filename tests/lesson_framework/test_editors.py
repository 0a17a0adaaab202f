"""The dataset editor and the line editors, as the lessons use them."""

from itertools import count

import pytest

from pylab.animals import MAX_MANUAL_EXAMPLES
from pylab.lesson_framework.editors import dataset_editor
from pylab.lessons.pasture.datasets import CORNER
from tests.headless_driver import HeadlessDriver
from tests.lessons.pasture.walk import CHAPTERS

EMPTY_POINT = (0.56, 0.46)


@pytest.fixture
def editor_driver():
    return HeadlessDriver("pasture/build")


def get_added_rows(driver):
    return driver.runner.state.puzzle_dataset.rows[len(CORNER) :]


def test_dataset_editor_places_moves_erases_and_undoes(editor_driver):
    driver = editor_driver
    driver.tap(*EMPTY_POINT)
    driver.drag(EMPTY_POINT, (0.55, 0.55), (0.55, 0.5))
    assert get_added_rows(driver) == ((0.55, 0.5, 1),)
    driver.press("tool-erase")
    driver.tap(0.56, 0.49)
    assert get_added_rows(driver) == ()
    driver.press("undo", "undo")
    assert get_added_rows(driver) == ((*EMPTY_POINT, 1),)
    driver.press("undo", "tool-zombie")
    driver.press_keys("right", "down", "activate")
    assert get_added_rows(driver) == ((0.55, 0.45, 0),)


def test_dataset_editor_stops_at_example_limit(editor_driver):
    for i in range(121):
        editor_driver.press("tool-sheep")
        editor_driver.tap(i % 11 / 10, i // 11 / 10)
    assert len(editor_driver.runner.state.puzzle_dataset) == MAX_MANUAL_EXAMPLES


def test_dataset_editor_double_tap_places_one_example(editor_driver, monkeypatch):
    monkeypatch.setattr(dataset_editor, "monotonic", count(10, 0.05).__next__)
    for point in (EMPTY_POINT, EMPTY_POINT, (0.55, 0.95)):
        editor_driver.tap(*point)
    assert get_added_rows(editor_driver) == ((*EMPTY_POINT, 1), (0.55, 0.95, 1))


@pytest.mark.parametrize("offset", [0, 16 / 260])
def test_dataset_editor_tap_after_pause_moves_newest_example(editor_driver, monkeypatch, offset):
    monkeypatch.setattr(dataset_editor, "monotonic", count(10).__next__)
    for point in (EMPTY_POINT, (EMPTY_POINT[0] + offset, EMPTY_POINT[1]), (0.55, 0.95)):
        editor_driver.tap(*point)
    assert get_added_rows(editor_driver) == ((0.55, 0.95, 1),)


@pytest.fixture
def line_driver():
    driver = HeadlessDriver("pasture/bet-one")
    driver.press("answer-no")
    return driver


def test_line_editor_flip_keeps_slant(line_driver):
    line_driver.drag((0.77, 0.62), (0.8, 0.7))
    assert line_driver.runner.state.river_line.degrees == 105
    line_driver.press("flip")
    assert line_driver.runner.state.river_line.degrees == 285


def test_line_editor_suggests_flip_for_line_that_faces_away():
    driver = HeadlessDriver("pasture/neuron")
    driver.tap(0.5, 0.5)
    driver.press("flip")
    assert "Press Flip!" in driver.speech
    driver.press("flip")
    assert "Flip" not in driver.speech


def test_line_editor_follows_drags_taps_and_keys(line_driver):
    driver = line_driver
    driver.press("dad")
    driver.drag((0.23, 0.62), (0.5, 0.9))
    driver.tap(0.3, 0.5)
    assert "Sheep safe: 3/3, Zombies blocked: 3/6" in driver.get_text("score")
    assert "step ( 1.00 x + 0.00 y − 0.30 )" in driver.get_text("sidebar")
    driver.press_keys(*["left"] * 7)
    assert "Zombies blocked: 0/6" in driver.get_text("score")


def test_line_editor_moves_nearest_line_unless_other_was_selected():
    driver = HeadlessDriver("pasture/bet-one")
    for action in CHAPTERS["bet-one"][:7]:
        driver.perform(action)
    assert "2 Other string" in driver.get_text("conversation")
    driver.tap(0.3, 0.5)
    assert "1 Other string" in driver.get_text("conversation")
    driver.tap(0.7, 0.5)
    assert driver.get_items("confetti")
    driver.press("swap")
    driver.tap(0.55, 0.5)
    assert [line.x for line in driver.runner.state.river_lines] == [0.7, 0.55]


def open_line_set():
    """Return a driver whose editor has a vertical line at x = 0.3, and a function that lists the lines."""
    driver = HeadlessDriver("workshop/welcome")
    driver.press("grow", "next")
    driver.drag((0.3, 0.2), (0.3, 0.5), (0.3, 0.8))
    return driver, lambda: [(line.x, line.y, line.degrees % 180) for line in driver.runner.state.introduction_lines]


def test_line_set_editor_draws_slides_turns_and_undoes_each_gesture():
    driver, get_lines = open_line_set()
    driver.drag((0.34, 0.5), (0.4, 0.5), (0.54, 0.5))
    assert get_lines() == [(0.5, 0.5, 0)]
    driver.drag((0.5, 0.77), (0.8, 0.8))
    assert get_lines() == [(0.5, 0.5, 135)]
    driver.press("undo", "undo")
    assert get_lines() == [(0.3, 0.5, 0)]


def test_line_set_editor_selects_by_tap_without_moving():
    driver, get_lines = open_line_set()
    driver.drag((0.8, 0.2), (0.8, 0.8))
    driver.tap(0.33, 0.1)
    assert get_lines() == [(0.3, 0.5, 0), (0.8, 0.5, 0)]
    driver.tap(0.5, 0.4)
    assert get_lines() == [(0.5, 0.4, 0), (0.8, 0.5, 0)]


def test_line_set_editor_redraws_selected_line_at_limit():
    driver, get_lines = open_line_set()
    driver.press(*["add-line"] * 5)
    assert "add-line" not in driver.action_names
    driver.drag((0.6, 0.02), (0.6, 0.22))
    assert get_lines()[5:] == [(0.6, 0.12, 0)]
