import pytest

from pylab.lesson_framework.side_panel.script_links import SCRIPT_RECORD
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_walk
from tests.script_runner import run_in_terminal


@pytest.mark.parametrize("place_id", ["pasture", "granary"])
def test_show_python_prints_the_test_score_of_the_displayed_run(place_id):
    driver = HeadlessDriver(place_id)
    driver.press("talk")
    for action in load_walk(place_id):
        driver.perform(action)
        if driver.runner.playback and (test_set := driver.runner.render().test_set):
            break
    expected = test_set.evaluate(driver.runner.playback.run.get_network()).correct_count
    driver.press("dad", "show-python")
    [record] = [text for key, text in driver.records.items() if "/exports/" in key]
    assert f"Held out: {expected} / {len(test_set)}\n" in run_in_terminal(SCRIPT_RECORD.decode(record).text)
