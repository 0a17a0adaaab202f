"""Several players on one device, and what is loaded for each."""

import gc
import weakref

from tests.headless_driver import HeadlessDriver
from tests.saved_games import MARKUP, copy_player, create_short_game, get_player_records


def test_each_player_has_their_own_work():
    driver = HeadlessDriver(records=create_short_game())
    step_id = driver.step_id
    driver.press("menu", "players", "new-player", "close", "menu", "notebook")
    assert driver.runner is None
    assert "Nothing yet" in driver.get_text("dialog")
    driver.press("close", "menu", "players", "player-p1")
    assert driver.step_id == step_id


def test_switch_frees_previous_session_and_keeps_browser_status():
    driver = HeadlessDriver(records=create_short_game())
    driver.tick(0, {"voices": ["en-GB"]})
    references = [weakref.ref(value) for value in (driver.game, driver.game.session, driver.runner.state)]
    driver.press("menu", "players", "new-player", "close", "menu")
    gc.collect()
    assert [reference() for reference in references] == [None] * 3
    assert (driver.updates["player"], "read-aloud" in driver.action_names) == ("p2", True)


def test_input_queued_behind_switch_does_not_reach_next_player():
    driver = HeadlessDriver(records=create_short_game())
    driver.press("menu", "players")
    driver.tick(0, {"action": "new-player"}, {"action": "nickname", "value": "late"})
    assert "late" not in driver.records["p1/profile"] + driver.records["p2/profile"]


def test_delete_can_be_undone_after_reload_and_erase_removes_quarantined_records():
    driver = HeadlessDriver(records=create_short_game() | {"p1/pasture/state": "damaged"})
    driver.runner.state.unit_count = 2
    expected_page = driver.records["p1/notebook/1"]
    driver.press("menu", "players", "delete", "keep", "delete", "confirm")
    assert "player-p1" not in driver.action_names
    driver.reload()
    driver.press("bring-back-p1", "player-p1")
    assert (driver.records["p1/notebook/1"], "damaged" in driver.records.values()) == (expected_page, True)
    driver.press("delete", "confirm", "erase-p1", "confirm")
    assert get_player_records(driver.records, "p1") == {}


def test_startup_reads_only_profiles_of_other_players_and_no_large_record():
    driver = HeadlessDriver(records=create_short_game())
    driver.press("leave")
    driver.records |= copy_player(get_player_records(driver.records, "p1"), ["p2", "p3"])
    driver.reload()
    assert [key for key in driver.read_keys if "/run/" in key or "notebook" in key] == []
    driver.press("menu", "notebook")
    assert "River Valley" in driver.get_text("dialog")
    assert sorted(key for key in driver.read_keys if key.startswith(("p2", "p3"))) == ["p2/profile", "p3/profile"]


def test_inputs_wait_while_lesson_records_load():
    driver = HeadlessDriver(records=create_short_game())
    driver.press("leave")
    driver.reload()
    driver.tick(0, {"action": "talk"}, {"action": "menu"}, {"action": "levels"})
    assert "level-bet-one" in driver.action_names


def test_nickname_and_notes_stay_text_on_screen_and_on_paper():
    driver = HeadlessDriver(records=create_short_game())
    assert MARKUP in driver.get_text("sidebar")
    assert "<img" not in driver.updates["sidebar"]
    driver.game.session.progress.finished.append("pasture")
    driver.press("menu", "backpack", "certificate")
    assert "&lt;img src=x&gt; {0} &amp;" in driver.get_last_effect("print")["html"]
