import re

import pytest

from pylab.lessons.lever_gate.claims import CLAIMS, WRONG_VERDICT_REPLIES
from pylab.lessons.lever_gate.network import ROWS
from pylab.lessons.lever_gate.state import GateState
from pylab.runtime.notebook import list_page_numbers, read_page
from pylab.storage.serializer import deserialize_value
from tests.headless_driver import HeadlessDriver
from tests.lessons.lever_gate.walk import CLAIM_ANSWERS, HALVE_WEIGHT
from tests.lessons.walks import load_walk


def open_chapter(chapter_id, records=None):
    return HeadlessDriver(f"lever-gate/{chapter_id}", records)


def is_gate_open(driver):
    return "portcullis open" in driver.updates["board"]


def get_table_rows(markup):
    rows = re.findall(r'<tr><th scope="row">(.*?)</tr>', markup)
    return [" ".join(re.sub("<[^>]*>", " ", row).split()) for row in rows]


@pytest.fixture(scope="module")
def finished_records():
    driver = open_chapter("arrive")
    driver.press(*load_walk("lever-gate"))
    return driver.records


@pytest.mark.parametrize(("prediction", "expected"), [("open", "Surprise!"), ("shut", "You guessed right!")])
def test_gate_opens_for_exactly_one_lever(prediction, expected):
    driver = open_chapter("arrive")
    assert not is_gate_open(driver)
    driver.press("lever-0")
    assert is_gate_open(driver)
    driver.press("next", f"answer-{prediction}", "grab-lever-1")
    assert not is_gate_open(driver)
    assert driver.speech.startswith(expected)


def test_wrong_predictions_are_marked_after_the_test_and_recorded():
    driver = open_chapter("row-00-sum-0")
    driver.press("answer-0.5", "answer-lit", "answer--1.5", "answer-dark")
    assert "1 + 0 − 0.5 = ?" in driver.get_text("score")  # The sum follows the predicted lamps.
    driver.press("answer-0.5", "answer-lit", "lever-0")
    assert (driver.runner.state.tested_rows, is_gate_open(driver)) == ([], False)
    assert "mark-" not in driver.updates["board"]
    driver.press("lever-1")
    assert driver.speech == "Sums right: 1 of 3, bets right: 1 of 3. This lamp's sum is −0.5, so it stays dark."
    assert driver.updates["board"].count("mark-wrong") == 2
    driver.press("record")
    rows = get_table_rows(driver.updates["dialog"])
    assert (rows[0], rows[-1]) == ("0, 0 −0.5 0 −1.5 0 −0.5 0 0 pass", "0, 0 0.5 1 −1.5 0 0.5 1")


@pytest.mark.parametrize(
    ("first", "second", "total"),
    [("dark", "dark", -0.5), ("lit", "dark", 0.5), ("dark", "lit", -2.5), ("lit", "lit", -1.5)],
)
def test_gate_sum_choices_cover_every_pair_of_predicted_lamps(first, second, total):
    driver = open_chapter("row-00-sum-0")
    driver.press("answer-0.5", f"answer-{first}", "answer-0.5", f"answer-{second}")
    assert f"answer-{total}" in driver.action_names


def test_halved_weight_passes_all_rows():
    driver = open_chapter("dial")
    driver.press("answer-no")
    driver.press("dial", value=-0.5)
    assert "test" not in driver.action_names
    driver.press("turn", "test", wait=False)
    rows = []
    while driver.needs_tick:
        rows.append(driver.runner.state.levers)
        driver.tick(0.25)
    assert tuple(dict.fromkeys(rows)) == ROWS
    assert driver.speech.startswith("You guessed right!")
    assert driver.updates["score"].count("mark-right") == 4


@pytest.mark.parametrize(("prediction", "expected"), [("half", "You guessed right!"), ("never", "Surprise!")])
def test_only_first_failing_weight_completes_search(prediction, expected):
    driver = open_chapter("dial")
    driver.press(*HALVE_WEIGHT, f"answer-{prediction}")
    for weight, text in ((-2, "All four rows pass at −2"), (0, "one notch sooner")):
        driver.press("dial", value=weight)
        driver.press("test")
        assert text in driver.speech
        assert "next" not in driver.action_names
    driver.press("turn", "test")
    assert driver.speech.startswith(expected)
    assert is_gate_open(driver)
    driver.press("next", "answer-row-01")
    assert (driver.step_id, "matches its target" in driver.speech) == ("name-row", True)
    assert driver.runner.state.tested_weights == [-1, 0, -0.5]


def test_printed_record_has_failed_run_and_escaped_conclusion(finished_records):
    driver = open_chapter("one-line", finished_records)
    driver.press("answer-yes", "next", *CLAIM_ANSWERS)
    driver.press("words", value="<b>Zero</b> fires {0}")
    driver.press("next", "record", "print")
    page = driver.get_last_effect("print")["html"]
    assert "Layered Network Test Record" in page
    assert get_table_rows(page)[3:16:4] == [
        "1, 1 1.5 1 0.5 1 −1.5 0 0 pass",
        "1, 1 1.5 1 0.5 1 −0.5 0 0 pass",
        "1, 1 1.5 1 0.5 1 0 1 0 FAIL",
        "1, 1 1.5 1 0.5 1 −1.5 0 0 pass",
    ]
    assert "&lt;b&gt;Zero&lt;/b&gt; fires {0}" in page
    assert "data-action" not in page


def test_wrong_verdict_gets_reply_and_blocks_progress():
    driver = open_chapter("one-line")
    driver.press("answer-no", "next")
    for claim, correct_action in zip(CLAIMS, CLAIM_ANSWERS, strict=True):
        driver.press("answer-reject" if correct_action == "answer-accept" else "answer-accept")
        assert (driver.step_id, driver.speech) == (f"claim-{claim.id}", WRONG_VERDICT_REPLIES[claim.id])
        assert "record" in driver.action_names
        driver.press(correct_action)
    unsupported_ids = {claim.id for claim in CLAIMS if not claim.is_supported}
    assert unsupported_ids == {"learning", "generalisation", "safety", "brains", "scale"}


def test_card_notebook_and_equations_show_players_results(finished_records):
    driver = open_chapter("end", finished_records)
    driver.press("grab-lever-0", "grab-lever-1", "grab-dial", "dad")
    assert "step(−1.00)=0" in driver.get_text("sidebar").replace(" ", "")
    driver.press("tab-card")
    for text in ("EXP-003", "first break at 0.", "9 of 9 sums", "At −0.5: 3 of 4 pass, and row (1, 1) sums to 0."):
        assert text in driver.get_text("sidebar")
    driver.press("tab-brain")
    assert "<svg" in driver.updates["sidebar"]
    session = driver.game.session
    runs = [read_page(session, number).run for number in list_page_numbers(session)]
    results = [(run.get_network().layers[1][0][1], run.last_checkpoint.correct_count) for run in runs]
    assert results == [(-2, 4), (-1, 4), (-0.5, 3), (-2, 4)]
    driver.press("menu", "notebook", "page-3")
    assert "Rightly shut: 1/2" in driver.get_text("score")


@pytest.mark.parametrize(
    "fields", [{"dial_weight": 3}, {"levers": [2, 0]}, {"tested_weights": [-1, -1]}, {"conclusion_text": "a" * 301}]
)
def test_state_rejects_out_of_range_field(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        deserialize_value(GateState, fields)
