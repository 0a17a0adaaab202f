"""Plays the puzzle wall through the page's inputs."""

import random
import re
from itertools import combinations

import pytest

from pylab.lab.solver.separability import find_separating_line
from pylab.lessons.workshop.puzzles import PAGES, PUZZLES, PUZZLES_BY_ID
from pylab.lessons.workshop.wall.stars import MAX_STAR_COUNT
from tests.headless_driver import HeadlessDriver
from tests.lessons.workshop.solutions import SOLUTIONS
from tests.lessons.workshop.walk import get_stroke

ALL_STARS = True, True, True


def open_puzzle(puzzle_id, link="workshop/puzzles"):
    driver = HeadlessDriver(link)
    page_index = next(index for index, page in enumerate(PAGES) if PUZZLES_BY_ID[puzzle_id] in page.puzzles)
    driver.press(f"page-{page_index}", f"puzzle-{puzzle_id}")
    return driver


def get_stars(driver):
    return driver.runner.state.get_stars(driver.runner.state.board_puzzle)


def find_witness(puzzle):
    subsets = map(puzzle.dataset.select_rows, combinations(range(len(puzzle.dataset)), puzzle.witness_size))
    return next(subset for subset in subsets if len(set(subset.labels)) == 2 and not find_separating_line(subset))


def play_twist(driver, puzzle, perturb=lambda *point: point):
    if puzzle.kind == "proof":
        for x, y, _label in find_witness(puzzle).rows:
            driver.tap(*perturb(x, y))
        driver.press("prove")
    if puzzle.kind == "move":
        rows, corrected_rows = set(puzzle.dataset.rows), set(puzzle.corrected_dataset.rows)
        driver.press("move")
        for ((x, y, _label),) in (rows - corrected_rows, corrected_rows - rows):
            driver.tap(*perturb(x, y))


def draw_lines(driver, lines):
    """A stroke that starts on a line would slide it, so such a stroke is preceded by the String button."""
    for line in lines:
        start, end = get_stroke(*line)
        if driver.runner.state.board.lines:
            driver.press("add-line")
            new_line = driver.runner.state.board.lines[-1]
            if abs(start[1] - new_line.y) < 0.1:
                driver.tap(0.5, 0.0 if start[1] > 0.5 else 1.0)
                driver.press(*["swap"] * len(driver.runner.state.board.lines))
        driver.drag(start, end)


def lay_by_taps(driver, lines):
    for x, y, degrees in lines:
        driver.press("add-line", *["turn"] * ((90 - degrees) % 180 // 15))
        driver.tap(x, y)


@pytest.mark.parametrize("puzzle_id", SOLUTIONS)
def test_puzzle_is_solved_at_par_by_drags_with_thumb_error(puzzle_id):
    puzzle, driver, rng = PUZZLES_BY_ID[puzzle_id], open_puzzle(puzzle_id), random.Random(puzzle_id)

    def perturb(x, y):
        dx, dy = rng.choice([(0.03, 0), (-0.03, 0), (0, 0.03), (0, -0.03)])
        return x + dx, y + dy

    play_twist(driver, puzzle, perturb)
    draw_lines(driver, [(*perturb(x, y), degrees + rng.choice([-4, 4])) for x, y, degrees in SOLUTIONS[puzzle_id]])
    driver.press("to-night")
    assert get_stars(driver)[:2] == (True, True)


@pytest.mark.extended
@pytest.mark.parametrize("puzzle_id", SOLUTIONS)
def test_puzzle_earns_three_stars_without_dragging(puzzle_id):
    driver = open_puzzle(puzzle_id)
    play_twist(driver, PUZZLES_BY_ID[puzzle_id])
    lay_by_taps(driver, SOLUTIONS[puzzle_id])
    driver.press("to-night")
    assert get_stars(driver) == ALL_STARS


@pytest.mark.parametrize(
    "puzzle_id", [pytest.param(key, marks=[] if key == "island" else pytest.mark.extended) for key in SOLUTIONS]
)
def test_puzzle_is_solved_at_par_by_keys(puzzle_id):
    driver = open_puzzle(puzzle_id)
    play_twist(driver, PUZZLES_BY_ID[puzzle_id])
    for x, y, degrees in SOLUTIONS[puzzle_id]:
        driver.press("add-line")
        line = driver.runner.state.board.lines[-1]
        dx, dy = round((x - line.x) / 0.04), round((y - line.y) / 0.04)
        driver.press_keys(*["right"] * dx, *["left"] * -dx, *["up"] * dy, *["down"] * -dy)
        driver.press_keys(*["activate"] * ((90 - degrees) % 180 // 15))
    driver.press("to-night")
    assert get_stars(driver)[:2] == (True, True)


@pytest.mark.parametrize(
    "puzzle",
    [
        pytest.param(puzzle, id=puzzle.id, marks=[] if puzzle.id == "two-islands" else pytest.mark.extended)
        for puzzle in PUZZLES
        if puzzle.kind == "crowded"
    ],
)
def test_crowded_puzzle_earns_three_stars_at_par_and_ends_class_link(puzzle):
    driver = open_puzzle(puzzle.id, "class/workshop/puzzles")
    driver.press(*["more"] * (puzzle.par - 1), "train", "to-night")
    assert driver.runner.state.get_stars(puzzle) == ALL_STARS
    driver.press("next")
    assert f"{puzzle.par} fences Result: All safe by day." in driver.get_text("board")


@pytest.mark.extended
@pytest.mark.parametrize(("seed", "presses_any_button"), [(1, False), (3, True)])
def test_1200_blind_inputs_earn_at_most_a_tenth_of_stars(seed, presses_any_button):
    rng, driver = random.Random(seed), HeadlessDriver("workshop/puzzles")
    for _ in range(1200):
        markup = driver.updates["dialog"] or driver.updates["conversation"] + driver.updates["board"]
        primary = re.findall(r'data-action="([^"]*)" data-autofocus', markup)
        others = re.findall(r'data-action="([^"]*)"' if presses_any_button else r'data-action="(answer-[^"]*)"', markup)
        names = [name for name in [*primary * 4, *others] if name != "to-drawer"]
        if "skip" in driver.action_names:
            driver.press("skip")
        elif driver.updates["scene"].get("interactive") and (not names or rng.random() < 0.5):
            driver.tap(rng.random(), rng.random())
        else:
            driver.press(rng.choice(names or ["close"]))
    assert driver.runner.state.star_count <= MAX_STAR_COUNT / 10


def test_stars_are_earned_separately_and_published():
    driver = open_puzzle("first-fence")
    draw_lines(driver, [(0.28, 0.5, 0), (0.95, 0.5, 0)])
    assert driver.speech == "All safe! Can 1 fence do it?"
    driver.press("to-night")
    assert get_stars(driver) == (True, False, False)
    assert "3 out of 6. Leave more room" in driver.speech
    driver.tap(0.1, 0.5)
    assert driver.get_text("notice") == "The brain says: sheep."
    driver.press("retry", "remove-line", "to-night")
    assert get_stars(driver) == (True, True, False)
    driver.press("retry")
    driver.drag((0.3, 0.1), (0.52, 0.1))
    driver.press("to-night", "to-rival")
    assert driver.speech == "At night, you got 6 right and I got 6. A draw!"
    driver.press("to-puzzles")
    assert f"3 of {MAX_STAR_COUNT} stars" in driver.get_text("board")
    assert driver.game.session.progress.star_counts["workshop"] == 3
    driver.press("to-stump")
    assert driver.step_id == "stump"


def test_last_hint_costs_stars_of_that_attempt_only():
    driver = open_puzzle("strip")
    driver.press("hint", "hint", "next")
    assert [fence["style"] for fence in driver.get_items("fence")] == ["ghost"] * 2
    draw_lines(driver, SOLUTIONS["strip"])
    driver.reload()
    driver.press("to-night")
    assert get_stars(driver) == (False, False, False)
    driver.press("retry", "undo", "to-night")
    assert get_stars(driver) == (False, False, False)
    driver.press("retry")
    assert not driver.get_items("fence")
    draw_lines(driver, SOLUTIONS["strip"])
    driver.press("to-night")
    assert get_stars(driver) == ALL_STARS


def test_crossed_lines_on_bow_tie_are_reported_as_unreadable():
    driver = open_puzzle("bow-tie")
    lay_by_taps(driver, [(0.5, 0.5, 0), (0.5, 0.5, 90)])
    assert "My boss cannot add up" in driver.speech
    assert "to-night" not in driver.action_names


def test_nailed_fence_cannot_be_moved_or_removed():
    driver = open_puzzle("old-gate")
    driver.drag((0.43, 0.5), (0.8, 0.5))
    driver.press("remove-line")
    assert [(fence["style"], abs(fence["offset"])) for fence in driver.get_items("fence")] == [("rails", 0.07)]
    assert "remove-line" not in driver.action_names


def test_second_move_restores_first_row():
    driver = open_puzzle("wanderer")
    for start in ((0.5, 0.78), (0.08, 0.92)):
        driver.press("move")
        driver.drag(start, (0.5, 0.3), (0.5, 0.22))
    state = driver.runner.state
    assert set(state.board_dataset.rows) ^ set(state.board_puzzle.dataset.rows) == {(0.08, 0.92, 0), (0.5, 0.22, 0)}


def test_separable_rings_get_counterexample_and_shown_proof_earns_no_star():
    driver = open_puzzle("in-a-row")
    for point in ((0.36, 0.92), (0.08, 0.5), (0.92, 0.5)):
        driver.tap(*point)
    driver.press("prove")
    assert (len(driver.get_items("fence")), driver.runner.state.board.is_proved) == (1, False)
    driver.press("hint", "hint", "prove")
    assert (driver.runner.state.board.is_proved, driver.runner.state.star_count) == (True, 0)


def test_each_puzzle_keeps_its_lines_across_reload():
    driver = open_puzzle("strip")
    driver.drag((0.1, 0.1), (0.1, 0.9))
    driver.press("to-puzzles", "puzzle-lane")
    assert not driver.get_items("fence")
    assert "undo" not in driver.action_names
    driver.reload("workshop/puzzles")
    driver.press("puzzle-strip")
    assert len(driver.get_items("fence")) == 1


def test_class_link_ends_only_after_solved_puzzle():
    driver = open_puzzle("strip", "class/workshop/puzzles")
    driver.press("to-puzzles", "puzzle-strip")
    draw_lines(driver, SOLUTIONS["strip"])
    driver.press("to-night", "next")
    assert "2 fences Result: All safe by day. At night, 10 out of 10." in driver.get_text("board")
