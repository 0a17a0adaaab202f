"""Release saves, backups and player switches in Chromium."""

import json
import time

import pytest

from tests.browser.stored_records import write_records
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_chapter_walks
from tests.saved_games import get_player_records, load_release_records


def open_with_records(tab, server, records, link=""):
    write_records(tab.page, server.url, records)
    tab.open(f"{server.url}#{link}")
    tab.wait_until_idle()


def select_player(player_id):
    return {"device": json.dumps({"version": 1, "data": {"player": player_id}})}


def record_pasture_walk(records):
    """Return the names and points that finish the Pasture. They depend on the animals in `records`."""
    driver, actions = HeadlessDriver("pasture/neuron", records), []
    perform = driver.perform

    def record(action):
        actions.extend([] if callable(action) else [action])
        perform(action)

    driver.perform = record
    for chapter_id, chapter_actions in load_chapter_walks("pasture").items():
        for action in ("menu", "levels", f"level-{chapter_id}", *chapter_actions):
            record(action)
    return actions


@pytest.mark.extended
def test_day_5_plays_to_reward_on_release_save(tab, server):
    records = load_release_records() | select_player("p2")
    actions = record_pasture_walk(records)
    open_with_records(tab, server, records, "pasture/neuron")
    for action in actions:
        tab.perform(action)
    assert "Twin Fence Totem" in tab.get_text("#board")
    tab.reload()
    tab.press("menu", "players", "player-p1", "close", "menu", "backpack")
    assert "Surveyor's Compass" in tab.get_text("#dialog")


def test_reminder_saves_one_backup_that_restores_in_another_profile(tab, server, open_game, tmp_path):
    open_with_records(tab, server, load_release_records(), "pasture")
    tab.press("backup-reminder")
    with tab.page.expect_download() as download:
        tab.press("save-backup")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert "The backup holds 4 players." in tab.get_text("#dialog")

    other_tab = open_game()
    other_tab.press("menu", "backup")
    other_tab.page.set_input_files("#action-restore", tmp_path / download.value.suggested_filename)
    other_tab.press("player-p2", "close", "menu", "backpack")
    assert "Twin Fence Totem" in other_tab.get_text("#dialog")


@pytest.mark.extended
def test_player_switch_removes_script_output_and_editor(tab, server):
    records = {key: text for key, text in load_release_records().items() if "p1/command-block" in key}
    records["p1/progress"] = load_release_records()["p1/progress"]
    other_records = get_player_records(records, "p1")
    del other_records["command-block/edits/my_script"]
    open_with_records(tab, server, records | {f"p2/{name}": text for name, text in other_records.items()})
    tab.press("run", wait=False)
    tab.wait_until("document.querySelector('#output').textContent.includes('¡hola!')")
    tab.press("menu", "players", "player-p2", "close")
    assert "¡hola!" not in tab.get_text("#game") + tab.get_text(".cm-content")


@pytest.mark.extended
def test_back_button_and_double_tap_and_tear_out_position_on_phone(tab, server):
    records = {
        key: text for key, text in load_release_records().items() if key.startswith("p4/") and "progress" not in key
    }
    open_with_records(tab, server, records | select_player("p4"), "pasture/bet-one")
    tab.press("menu", "notebook")
    tear_out_left = min(button.bounding_box()["x"] for button in tab.page.locator("[data-action^=tear-]").all())
    tab.press("tear-1")
    box = tab.page.locator("#action-confirm").bounding_box()
    assert box["x"] + box["width"] < tear_out_left
    tab.press("close")

    # The browser stamps these two clicks 220 ms apart, however slowly the test runs.
    box, cdp = tab.page.locator("#action-answer-yes").bounding_box(), tab.context.new_cdp_session(tab.page)
    click = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}
    start_time, screens = time.time(), []
    for timestamp in (start_time, start_time + 0.22):
        for event_type in ("mousePressed", "mouseReleased"):
            cdp.send("Input.dispatchMouseEvent", click | {"type": event_type, "timestamp": timestamp})
        tab.wait_until_idle()
        screens.append(tab.page.inner_html("#conversation"))
        assert tab.page.evaluate("({x, y}) => Boolean(document.elementFromPoint(x, y).closest('button'))", click)
    assert screens[0] == screens[1]

    tab.press("menu")
    for condition in ("#dialog:not([open])", "#action-answer-yes, #action-back:disabled", "#game.in-world"):
        tab.page.evaluate("history.back()")
        tab.wait_until(f"document.querySelector('{condition}') && history.state.depth === 1")
    with tab.page.expect_navigation(url=f"{server.url}blank", wait_until="commit"):
        tab.page.evaluate("history.back()")
