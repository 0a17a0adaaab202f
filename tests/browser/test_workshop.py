"""The Workshop in the browser."""

import pytest

from pylab.lessons.workshop.puzzles import PUZZLES
from tests.lessons.workshop.scores import compute_scores
from tests.lessons.workshop.solutions import SOLUTIONS
from tests.lessons.workshop.walk import get_stroke, place_strip
from tests.pyodide_runner import GAME_PACKS, call_in_pyodide


def drag_by_touch(game, start, end):
    session = game.context.new_cdp_session(game.page)
    for phase, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touches = [dict(zip("xy", game.to_page_point(*point))) for point in points]
        session.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})
        game.wait_for_frames(3)
    game.wait_until_idle()


def test_wall_puzzle_is_solved_by_touch_on_phone(open_game):
    game = open_game("workshop/puzzles", size="phone", input_device="touch", reduced_motion="reduce")
    problems = game.find_overflow() + game.find_accessibility_violations()
    game.press("puzzle-strip")
    canvas_box = game.page.locator("#canvas").bounding_box()
    for line in SOLUTIONS["strip"]:
        drag_by_touch(game, *get_stroke(*line))
        assert game.page.locator("#canvas").bounding_box() == canvas_box
    problems += game.find_overflow() + game.find_accessibility_violations()
    game.press("to-night")
    assert game.page.locator(".star-won").count() == 3
    assert problems + game.find_overflow() + game.find_accessibility_violations() == []


@pytest.mark.extended
def test_wall_puzzle_is_solved_by_keyboard(open_game):
    game = open_game("workshop/puzzles", input_device="keyboard")
    game.press("next")
    assert game.page.evaluate("document.activeElement.id") == "canvas"
    for _ in range(7):
        game.page.keyboard.press("Space")
        game.wait_until_idle()
    game.press("to-night")
    assert game.page.locator(".star-won").count() == 3


@pytest.mark.extended
def test_share_link_shows_same_weights_in_new_profile(open_game):
    sender = open_game("workshop/make")
    place_strip(sender)
    for action in ("try", "answer-8", "train", "dad"):
        sender.perform(action)
    weights = sender.page.locator("#sidebar .equation .live").all_inner_texts()
    assert len(weights) == 4 * 8 + 1
    assert sender.page.locator("#sidebar .tab-panel").evaluate("panel => panel.scrollWidth - panel.clientWidth") == 0
    sender.press("next", "share")
    assert sender.find_accessibility_violations() == []
    recipient = open_game(sender.get_text("#share-link").partition("#")[2])
    recipient.press("dad")
    assert recipient.page.locator("#sidebar .equation .live").all_inner_texts() == weights


@pytest.mark.extended
def test_crowded_pars_and_overfitting_hold_in_pyodide():
    cases = [("stray", 1), ("stray", 8), *((puzzle.id, puzzle.par) for puzzle in PUZZLES if puzzle.kind == "crowded")]
    small, big, *scores = call_in_pyodide(GAME_PACKS, compute_scores, cases)
    assert (small, big[0], big[1] < 9) == ([False, 10], True, True)
    assert all(is_solved and correct_count >= 9 for is_solved, correct_count in scores)
