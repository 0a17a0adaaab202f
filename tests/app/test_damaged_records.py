"""The game opens, and loses nothing else, whatever happens to one record."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.headless_driver import HeadlessDriver
from tests.saved_games import MARKUP, create_short_game, open_menu_entry

DESCRIPTIONS = {"progress": "progress", "pasture/state": "Pasture (state)", "pasture/bookmark": "Pasture (bookmark)"}


@pytest.mark.parametrize("name", DESCRIPTIONS)
def test_damaged_record_is_named_and_kept(name):
    records = create_short_game()
    damaged_text = records[f"p1/{name}"][:-9]
    driver = HeadlessDriver(records=records | {f"p1/{name}": damaged_text})
    assert f"is set aside. {MARKUP}: {DESCRIPTIONS[name]}." in driver.get_text("notice")
    assert damaged_text in driver.records.values()
    assert driver.records["p1/notebook/1"] == records["p1/notebook/1"]


@pytest.mark.parametrize("name", DESCRIPTIONS)
def test_newer_record_is_named_and_never_overwritten(name):
    newer_text = create_short_game()[f"p1/{name}"].replace('"version":', '"version":9')
    driver = HeadlessDriver(records=create_short_game() | {f"p1/{name}": newer_text})
    assert f"needs a newer game, and is kept safe. {MARKUP}: {DESCRIPTIONS[name]}." in driver.get_text("notice")
    driver.reload("pasture/build")
    driver.reload()
    assert (driver.step_id, driver.records[f"p1/{name}"]) == ("build", newer_text)


def test_unknown_field_in_every_record_changes_nothing():
    records = {key: text.replace('"data":{', '"data":{"extra":1,') for key, text in create_short_game().items()}
    driver = HeadlessDriver(records=records)
    assert driver.updates == HeadlessDriver(records=create_short_game()).updates
    driver.press("leave")
    assert '"extra":1' in driver.records["p1/progress"]


def test_damaged_progress_keeps_rewards():
    driver = HeadlessDriver()
    driver.game.session.progress.finished += ["pasture", "granary"]
    driver.press("menu")
    driver.records["p1/progress"] = "damaged"
    driver.reload()
    assert driver.game.session.progress.finished == ["pasture", "granary"]


def replace_random_value(data, draw):
    if isinstance(data, dict | list) and data and draw(st.integers(0, 9)):
        key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
        data[key] = replace_random_value(data[key], draw)
        return data
    return draw(st.sampled_from([None, True, -1, 0, 10**400, 1e308, "", "x", [], {}, [[]], [1, 2]]))


@settings(max_examples=100)
@given(st.data())
def test_game_opens_with_any_value_replaced(data):
    records = create_short_game()
    key = data.draw(st.sampled_from(sorted(records)))
    record = json.loads(records[key])
    record["data"] = replace_random_value(record["data"], data.draw)
    driver = HeadlessDriver(records=records | {key: json.dumps(record)})
    open_menu_entry(driver, "notebook")
    assert "Lab notebook" in driver.get_text("dialog")


def test_removed_step_resumes_at_first_step_with_predictions():
    records, key = create_short_game(), "p1/pasture/bookmark"
    record = json.loads(records[key])
    record["data"]["step_id"] = "removed"
    runner = HeadlessDriver(records=records | {key: json.dumps(record)}).runner
    assert (runner.step, runner.predictions) == (runner.lesson.chapters[0].steps[0], {"bet-one": "yes"})


def test_cleared_browser_storage_is_refilled_with_loaded_records():
    driver = HeadlessDriver(records=create_short_game())
    expected_records, driver.records = driver.records, {}
    driver.tick(0, {"storage_cleared": True})
    assert driver.records == expected_records


def test_idle_tick_sends_nothing():
    driver = HeadlessDriver(records=create_short_game())
    driver.wait_until_idle()
    response = json.loads(driver.api.tick(0.016, "[]"))
    assert (response["updates"], response["storage_writes"], response["needs_tick"]) == ({}, {}, False)
