import itertools

import pytest

from pylab.lessons.observatory.stars import STARS
from pylab.runtime import scheduler
from pylab.runtime.notebook import list_page_numbers, read_page
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import open_step

CORRECT, INCORRECT = "You guessed right!", "Surprise!"


def open_chapter(chapter_id, *actions):
    driver = HeadlessDriver(f"observatory/{chapter_id}")
    driver.wait_until_idle()
    driver.press(*actions)
    return driver


@pytest.mark.parametrize(
    ("step_id", "correct_id", "wrong_id", "actions"),
    [
        ("one-neuron", "giant", "dwarf", []),
        ("count-guess", "4", "6", []),
        ("blame-guess", "2", "1", []),
        ("sorter-guess", "yes", "no", ["train"]),
        ("clue-guess", "heat", "light", []),
        ("same-guess", "yes", "no", []),
        ("wide-guess", "no", "yes", ["train"]),
        ("three-guess", "no", "yes", []),
        ("ten-guess", "no", "yes", []),
        ("freed-guess", "yes", "no", []),
        ("real-guess", "few", "most", []),
        ("retrain-guess", "yes", "no", []),
        ("exam-guess", "yes", "no", []),
    ],
)
def test_reply_depends_on_prediction(step_id, correct_id, wrong_id, actions):
    for choice_id, expected in ((correct_id, CORRECT), (wrong_id, INCORRECT)):
        driver = open_step("observatory", step_id)
        driver.press(f"answer-{choice_id}", *actions)
        assert driver.speech.startswith(expected)


def test_notebook_and_card_show_players_results():
    driver = open_step("observatory", "lens")
    session = driver.game.session
    pages = [read_page(session, number) for number in list_page_numbers(session)]
    results = [(page.prediction, page.run.last_checkpoint.correct_count) for page in pages]
    assert results == [("Yes", 4), ("Yes", 4), ("No", 5), ("Yes", 5), ("Yes", 9), ("Yes", 20)]
    assert driver.runner.state.races[0].solved_counts == [2, 20]
    driver.press("dad", "tab-card")
    for text in ("most of the real", "11 of 30", "from 4 to 10", "The examples were at fault"):
        assert text in driver.get_text("sidebar")
    driver.press("next", "next")
    assert "Giants right: 12/12, Dwarfs right: 18/18" in driver.get_text("score")


def test_card_claims_nothing_before_any_run():
    card = open_chapter("night-sky", "dad", "tab-card").get_text("sidebar")
    assert all(text in card for text in ("comes in the last level", "has not been trained yet", "Not yet"))


def test_sliders_update_boundary_diagram_and_equations():
    driver = open_chapter("one-neuron", "dad", "answer-giant")
    assert "0.7211" in driver.get_text("sidebar")
    driver.press("next", "answer-slide")
    (before,) = driver.get_items("fence")
    assert "Dwarfs right: 1/2" in driver.get_text("score")  # The boundary is on the chart.
    assert "next" not in driver.action_names
    driver.press("bias", value=-0.6)
    (slid,) = driver.get_items("fence")
    assert (slid["angle"], slid["offset"] != before["offset"]) == (before["angle"], True)
    assert "0.56" in driver.get_text("board")
    assert "0.5622" in driver.get_text("sidebar")
    assert driver.speech.startswith(CORRECT)
    driver.press("next", "answer-yes")
    driver.press("snap", value=99)
    assert driver.get_items("fence") == [slid]
    assert "1.00" in driver.get_text("board")
    driver.tap(0.1, 0.1)
    assert "0.00 dwarf" in driver.get_text("board")
    assert driver.speech.startswith(INCORRECT)
    driver.press("next")
    driver.press("heat", value=-1)
    assert driver.get_items("fence")[0]["angle"] != slid["angle"]


def test_each_manual_pass_lowers_loss():
    driver = open_chapter("count-guess", "answer-4", "next", "next", "star-C")
    assert "A giant should score 1" in driver.speech
    driver.press("next", "answer-1", "next")
    errors = []
    for _pass in range(5):
        errors.append(float(driver.get_text("score").split()[-1]))
        driver.press(*["crank"] * 4)
    assert errors == sorted(set(errors), reverse=True)
    assert "Pass 6" in driver.get_text("score")


def test_next_needs_perfect_rule():
    driver = open_chapter("my-rule")
    driver.press("limit", value=0.25)
    assert "Dwarfs right: 1/2" in driver.get_text("score")
    assert "next" not in driver.action_names
    driver.press("clue-heat")
    assert "If heat is over 0.25" in driver.speech
    assert "next" in driver.action_names


def test_each_width_has_own_run_and_switching_cancels_job():
    driver = open_chapter("same-guess")
    driver.wait_until_idle()
    driver.press("answer-yes", "next", "answer-no")
    driver.press("train", "width-10", wait=False)
    assert not driver.game.session.jobs.active_job
    assert not driver.runner.playback
    driver.press("train", "width-30")
    assert "train" in driver.action_names
    driver.press("width-10")
    driver.reload()
    assert driver.runner.playback.run.first_layer_size == 10 == driver.updates["board"].count("#s-neuron")


def test_race_shows_progress_and_is_discarded_on_stop(monkeypatch):
    driver = open_step("observatory", "race")
    monkeypatch.setattr(scheduler, "perf_counter", itertools.count(0, 0.007).__next__)  # One yield per time slice.
    driver.press("race", wait=False)
    for _ in range(30):
        driver.tick(0.25)
    assert "0 of 0" not in driver.get_text("board")
    driver.press("stop")
    assert driver.runner.state.races == []
    assert "0 of 0" in driver.get_text("board")


def test_parent_panel_shows_selected_test_star():
    driver = open_step("observatory", "exam")
    driver.press("dad")
    assert "Menkar" in driver.get_text("score")
    assert "Menkar T =" in driver.get_text("sidebar")


def test_each_real_star_can_be_selected():
    driver = open_chapter("real-stars")
    for star in STARS:
        driver.tap(*star.position)
        assert star.name in driver.get_text("score")
        assert f"{star.kelvin} K" in driver.get_text("score")
    driver.press("star-after")
    assert STARS[0].name in driver.get_text("score")
    driver.press("next", "answer-few")
    assert driver.speech == f"{CORRECT} It gets 11 of the 30 real stars right."
    driver.press("next", "next", "next")
    assert "you wrote" not in driver.speech
    driver.press("next", "answer-training")
    assert driver.step_id == "why"
    assert not driver.runner.has_reward
