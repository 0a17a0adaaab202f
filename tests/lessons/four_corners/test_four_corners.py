import math
import re

import pytest

from pylab.lessons.four_corners.experiment import TEST_SET
from pylab.lessons.four_corners.state import SurveyState
from pylab.runtime.notebook import list_page_numbers, read_page
from pylab.storage.serializer import deserialize_value
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_walk


def open_chapter(chapter_id, records=None):
    return HeadlessDriver(f"four-corners/{chapter_id}", records)


@pytest.fixture(scope="module")
def finished_records():
    driver = open_chapter("dig")
    for action in load_walk("four-corners"):
        driver.perform(action)
    assert driver.runner.has_reward
    return driver.records


def test_test_set_is_hidden_until_predicted_and_never_mixed_with_training_set():
    def get_dot_groups():
        return {(dots["hollow"], len(dots["points"])) for dots in driver.get_items("dots") if dots["shape"] != "cross"}

    driver = open_chapter("commit")
    driver.press("dad", "answer-3", "train", "next")
    assert "Sealed: ?/200" in driver.get_text("score")
    assert "Held-out accuracy" not in driver.get_text("sidebar")
    assert driver.runner.render().test_set is None
    assert (get_dot_groups(), len(driver.get_items("fence"))) == ({(False, 200)}, 3)
    driver.press("answer-fail")
    assert driver.speech.startswith("Surprise! 200 right is a pass.")
    assert "Held-out accuracy at step 400: 1.0000" in driver.get_text("sidebar")
    assert driver.runner.render().test_set is TEST_SET
    assert get_dot_groups() == {(True, 100)}
    driver.press("samples")
    assert get_dot_groups() == {(False, 200)}


@pytest.mark.extended
def test_stalled_run_is_called_unlucky_and_hints_open_with_run_count():
    driver = open_chapter("commit")
    driver.press("answer-2", "new-start", "new-start", "train", "next", "answer-pass")
    assert "Start 9 was an unlucky start" in driver.speech
    hint_counts = []
    for _ in range(9):
        driver.press("clipboard")
        hint_counts.append(driver.updates["dialog"].count("<details"))
        hints = driver.get_text("dialog")
        driver.press("close")
        driver.press(*(["new-start"] if "new-start" in driver.action_names else ["again", "units-1", "train"]), "next")
        driver.press("answer-fail" if "answer-fail" in driver.action_names else "next")
    assert hint_counts == [0, 0, 1, 1, 2, 2, 3, 3, 4]
    assert "Fence 1 has its plus side at: Well, Rock, Tent. Fence 2 has its plus side at: Oak, Well, Tent." in hints
    assert "Your two fences from start 11 passed." in hints
    assert "from start 7" not in hints
    assert [trial.seed for trial in driver.runner.state.trials if trial.has_stalled] == [9, 10]


def test_flags_are_checked_against_latest_passing_run(finished_records):
    driver = open_chapter("shelf", finished_records)
    driver.press("again", "new-start", "train", "next", "answer-pass", "next", "next", "flag-2", "check")
    assert re.match(r"At the Rock, this fence's sum is −\d", driver.speech)  # This flag was correct for seed 7.
    driver.press("flag-2", "check")
    assert re.match(r"At the Tent, this fence's sum is \+\d", driver.speech)
    driver.tap(0.1, 0.9)
    driver.press("check", "next", "flag-0", "flag-2", "flag-3", "check")
    assert driver.speech == "Yes, fence 2 cuts off the Well! It is plus everywhere else."
    driver.press("next", "answer-gold")
    assert driver.speech == "Surprise! Two fences make a band, with coal inside."

    driver.press("next", "next", "answer-no", "train", "next", "next")
    driver.press("takeaway", value="<i>Bands</i> {0}")
    driver.press("shelve", "next", "next", "shelf-1")
    driver.reload()
    assert driver.speech == "Your label says: “<i>Bands</i> {0}”"
    assert "<i>" not in driver.updates["conversation"]
    assert driver.runner.playback.run.config.seed == 8
    driver.press("next", "shelf-0")
    assert "Sealed: 200/200" in driver.get_text("score")
    assert driver.runner.playback.run.config.seed == 7


def test_fence_angle_points_to_positive_side(finished_records):
    driver = open_chapter("shelf", finished_records)
    driver.press("shelf-0")
    for fence, (a, b, _bias) in zip(driver.get_items("fence"), driver.runner.playback.network.layers[0], strict=True):
        assert fence["angle"] == pytest.approx(math.atan2(b, a), abs=1e-3)


def test_card_and_notebook_show_players_results(finished_records):
    driver = open_chapter("shelf", finished_records)
    driver.press("dad", "tab-card")
    for text in ("EXP-004", "do it is 1.", "1 unit, seed 7: 0.750 training, 0.750 held out", "positive at: Rock."):
        assert text in driver.get_text("sidebar")
    session = driver.game.session
    assert [read_page(session, number).run.first_layer_size for number in list_page_numbers(session)] == [1, 2]


def test_training_restarts_after_reload_during_job():
    driver = open_chapter("commit")
    driver.press("answer-1")
    driver.press("train", wait=False)
    driver.reload()
    driver.press("train", "next", "answer-fail")
    assert ("150 right" in driver.speech, driver.runner.state.run_count) == (True, 1)


@pytest.mark.parametrize("fields", [{"unit_count": 5}, {"seed": 0}, {"dug_corners": [4]}, {"shelf_index": 1}])
def test_state_rejects_out_of_range_field(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        deserialize_value(SurveyState, fields)
