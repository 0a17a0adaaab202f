"""The journal dialog."""

import re

from tests.headless_driver import HeadlessDriver


def read_journal(driver):
    """Return the statuses of the first two places, and the sentence about what is next."""
    driver.press("menu", "journal")
    markup = driver.updates["dialog"]
    driver.press("close")
    return re.findall(r'<li class="(\w+)"', markup)[:2], re.search("Next: [^<]*", markup)[0]


def test_journal_distinguishes_untouched_begun_and_finished_and_names_next_place():
    driver = HeadlessDriver("pasture")
    assert read_journal(driver) == (["untouched", "untouched"], "Next: visit Pasture.")
    driver.press("talk")
    assert read_journal(driver) == (["begun", "untouched"], "Next: go back and finish Pasture.")
    driver.game.session.progress.finished.append("pasture")
    second_place = driver.game.router.places[1]
    assert read_journal(driver) == (["finished", "untouched"], f"Next: visit {second_place.name}.")
