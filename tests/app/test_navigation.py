"""Links, the browser's Back button, dialogs across a reload, and double taps."""

import pytest

from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_chapter_walks
from tests.saved_games import MARKUP, create_short_game


def create_tap(time_ms, x=100, **event):
    return {**event, "tap": {"time_ms": time_ms, "x": x, "y": 500}}


@pytest.mark.parametrize("name", ["journal", "levels", "notebook", "backpack", "players", "backup", "guide"])
def test_reload_restores_open_dialog(name):
    driver = HeadlessDriver(records=create_short_game())
    driver.press("menu", name)
    expected_updates = driver.updates
    driver.reload()
    assert driver.updates["dialog"] == expected_updates["dialog"] != ""


def test_reload_during_confirmation_returns_to_its_dialog_and_deletes_nothing():
    driver = HeadlessDriver(records=create_short_game())
    driver.press("menu", "notebook", "tear-1")
    driver.reload()
    driver.press("tear-1", "confirm")
    assert "p1/notebook/1" not in driver.records


@pytest.mark.parametrize("dialog_id", ["chapters", "removed/1"])
def test_saved_dialog_that_does_not_apply_is_closed(dialog_id):
    driver = HeadlessDriver(records={"dialog": f'{{"version":1,"data":{{"dialog_id":"{dialog_id}"}}}}'})
    assert (driver.game.session.dialog, "menu" in driver.action_names) == (None, True)


def test_browser_back_closes_dialog_then_goes_back_a_step_then_leaves_lesson():
    driver = HeadlessDriver("pasture/bet-one")
    driver.press("answer-yes", "menu")
    step_id, locations = driver.step_id, []
    while driver.updates["can_go_back"]:
        driver.tick(0, {"history_back": True})
        locations.append((driver.updates["dialog"], driver.runner and driver.step_id))
    assert locations == [("", step_id), ("", "bet-one"), ("", None)]


@pytest.mark.parametrize(("time_ms", "x", "is_closed"), [(220, 104, False), (400, 104, True), (220, 160, True)])
def test_second_tap_on_new_control_counts_only_if_late_or_elsewhere(time_ms, x, is_closed):
    driver = HeadlessDriver()
    driver.tick(0, create_tap(0, action="menu"))
    driver.tick(0, create_tap(time_ms, x, action="close"))
    assert (driver.updates["dialog"] == "") == is_closed


def test_double_tap_on_same_name_in_next_step_is_one_press():
    driver = HeadlessDriver(records=create_short_game())
    driver.tick(0, create_tap(0, action="back"))
    step_id = driver.step_id
    driver.tick(0, create_tap(220, action="back"))
    assert driver.step_id == step_id != "bet-one"


def test_repeated_taps_on_same_control_all_count():
    driver = HeadlessDriver()
    driver.press("menu", "players")
    driver.tick(0, {"action": "close"}, *(create_tap(time_ms, action="mute") for time_ms in (0, 100)))
    assert not driver.game.session.device.muted


def test_second_tap_that_falls_through_to_canvas_is_ignored():
    driver = HeadlessDriver()
    driver.press("menu")
    position = driver.game.walker.position
    point = {"x": position[0] + 2, "y": position[1]}
    driver.tick(0, create_tap(0, action="close"), create_tap(220, pointer="down") | point, {"pointer": "up", **point})
    driver.wait_until_idle()
    assert driver.game.walker.position == position


def test_class_link_opens_one_chapter_muted_and_ends_on_card():
    driver = HeadlessDriver("class/pasture/bet-one")
    first_action, *other_actions = load_chapter_walks("pasture")["bet-one"]
    driver.perform(first_action)
    driver.reload("class/pasture/bet-one")
    for action in other_actions:
        driver.perform(action)
    assert not [effect for effect in driver.effects if effect["name"] == "sound"]
    driver.press("explanation", value=MARKUP)
    driver.reload()
    assert "2 fences got 9 out of 9." in driver.get_text("board")
    assert MARKUP in driver.get_text("board")
    driver.press("play-on")
    assert driver.step_id == "build"


@pytest.mark.parametrize("link", ["class/", "class/pasture/nowhere", "past", "pasture/%%", "pasture/notebook/7"])
def test_invalid_link_shows_notice_and_keeps_step(link):
    driver = HeadlessDriver(records=create_short_game())
    step_id = driver.step_id
    driver.reload(link)
    assert ("link" in driver.get_text("notice"), driver.step_id) == (True, step_id)
