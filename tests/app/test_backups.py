"""Saving and restoring backups, through the game's controls."""

import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylab.runtime import backup_jobs
from pylab.storage import backup_file
from tests.headless_driver import HeadlessDriver
from tests.saved_games import (
    MARKUP,
    copy_player,
    create_short_game,
    get_player_records,
    load_release_records,
    open_menu_entry,
    restore_backup,
    save_backup,
)

DAMAGE = st.sampled_from(
    [
        lambda text: text[: len(text) // 2],
        lambda text: "",
        lambda text: "null",
        lambda text: "\ud800\n" + text,
        lambda text: text.replace('"version":', '"version":9'),
        lambda text: text.replace('"data":{', '"data":{"extra":1,'),
        lambda text: text.replace("0", '"0"'),
    ]
)


def create_device(player_count):
    records = get_player_records(create_short_game(), "p1")
    del records["profile"]
    return copy_player(records, [f"p{number}" for number in range(1, player_count + 1)])


def test_backup_of_60_players_is_one_file_that_restores_on_a_used_device():
    content = save_backup(HeadlessDriver(records=create_device(60)))
    driver = HeadlessDriver("pasture/build")
    own_records = get_player_records(driver.records, "p1")
    restore_backup(driver, content)
    assert "60 players were added" in driver.get_text("dialog")
    assert get_player_records(driver.records, "p1") == own_records
    assert driver.records["p61/notebook/1"] == create_short_game()["p1/notebook/1"]
    fresh_driver = HeadlessDriver()
    restore_backup(fresh_driver, save_backup(driver))
    assert "61 players were added" in fresh_driver.get_text("dialog")


@settings(max_examples=25)
@given(st.data())
def test_any_backup_restores_every_text_with_random_records_damaged(data):
    records = copy_player(get_player_records(create_short_game(), "p1"), ["p1", "p2"])
    for key in data.draw(st.lists(st.sampled_from(sorted(records)), min_size=1, max_size=5, unique=True)):
        records[key] = data.draw(DAMAGE)(records[key])
    source, destination = HeadlessDriver(records=records), HeadlessDriver("pasture/build")
    restore_backup(destination, save_backup(source))
    for source_id, restored_id in (("p1", "p2"), ("p2", "p3")):
        restored = get_player_records(destination.records, restored_id)
        for name, text in get_player_records(source.records, source_id).items():
            assert name.startswith("profile") or restored[name] == text
        open_menu_entry(destination, "players")
        destination.press(f"player-{restored_id}")
        open_menu_entry(destination, "notebook")
        assert destination.game.session.player_id == restored_id


def test_restore_names_each_damaged_record_and_keeps_rewards():
    records = {key: text for key, text in load_release_records().items() if key.endswith(("bookmark", "progress"))}
    records = {key: text for key, text in records.items() if key.startswith("p1/")}
    records = copy_player(get_player_records(records, "p1"), ["p2"]) | {"p2/notebook/3": '{"version":1,"data":{}}'}
    records["p2/progress"] = records["p2/progress"][:-9]
    driver = HeadlessDriver()
    restore_backup(driver, save_backup(HeadlessDriver(records=records)))
    assert "Player 2: notebook page 3, progress." in driver.get_text("dialog")
    driver.press("player-p3")
    assert len(driver.game.session.progress.finished) == 6


def test_player_over_20_megabytes_is_backed_up_and_restored():
    large_records = {f"p2/large/{index}": json.dumps({"version": 1, "data": "x" * 2**22}) for index in range(6)}
    driver = HeadlessDriver()
    restore_backup(driver, save_backup(HeadlessDriver(records=create_device(2) | large_records)))
    assert driver.records["p3/large/5"] == large_records["p2/large/5"]


def test_player_over_the_limit_is_named_and_the_others_are_saved(monkeypatch):
    monkeypatch.setattr(backup_file, "MAX_PLAYER_BYTES", 2**19)
    source, destination = HeadlessDriver(records=create_device(3) | {"p2/large": "x" * 2**19}), HeadlessDriver()
    restore_backup(destination, save_backup(source))
    assert "The backup holds 2 players. Too big to fit: Player 2." in source.get_text("dialog")
    assert "2 players were added" in destination.get_text("dialog")


def test_deleted_player_and_quarantined_record_travel_in_backup():
    source = HeadlessDriver(records=create_short_game() | {"p1/pasture/state": "damaged"})
    source.runner.state.unit_count = 2
    source.press("menu", "players", "delete", "confirm")
    driver = HeadlessDriver()
    restore_backup(driver, save_backup(source))
    assert "damaged" in get_player_records(driver.records, "p2").values()
    driver.press("bring-back-p2", "player-p2", "close", "menu", "backup")
    assert f"{MARKUP}: Pasture (state)." in driver.get_text("dialog")


def test_restore_on_fresh_device_keeps_player_numbers():
    records = create_device(2)
    del records["p1/notebook/1"]
    driver = HeadlessDriver()
    restore_backup(driver, save_backup(HeadlessDriver(records=records)))
    assert "Player 1 Copy of 2027-01-02 Player 2 Copy of 2027-01-02 New player" in driver.get_text("dialog")
    driver.press([name for name in driver.action_names if name.startswith("player-")][1], "close", "menu", "notebook")
    assert "River Valley" in driver.get_text("dialog")


def test_restore_on_same_device_adds_only_changed_players_with_distinct_cards():
    driver = HeadlessDriver(records=create_device(2))
    content = save_backup(driver)
    restore_backup(driver, content)
    assert "already here" in driver.get_text("dialog")
    driver.today = "2027-02-01"
    driver.reload("pasture/build")
    for _ in range(2):
        restore_backup(driver, content)
    open_menu_entry(driver, "players")
    assert "Player 1 Player 2 Player 1 Copy of 2027-01-02 New player" in driver.get_text("dialog")


@pytest.mark.parametrize(
    ("convert", "expected_text"),
    [
        (lambda content: content[:-5], "not a whole"),
        (lambda content: b"", "not a whole"),
        (lambda content: b'{"format":"craft-lab-world-backup","version":3}', "newer version"),
        (lambda content: content, "A device holds 3 players"),
    ],
)
def test_refused_backup_changes_nothing(convert, expected_text, monkeypatch):
    content, driver = save_backup(HeadlessDriver(records=create_device(3))), HeadlessDriver("pasture/build")
    monkeypatch.setattr(backup_jobs, "MAX_RESTORED_PLAYER_COUNT", 3 if "holds" in expected_text else 600)
    open_menu_entry(driver, "backup")
    records = driver.records
    restore_backup(driver, convert(content))
    assert expected_text in driver.get_text("dialog")
    assert driver.records == records


def test_backup_shows_progress_and_closing_the_dialog_cancels_it():
    driver = HeadlessDriver(records=create_device(3))
    driver.press("menu", "backup")
    driver.press("save-backup", wait=False)
    assert "<progress" in driver.updates["dialog"]
    driver.press("close", "menu", "backup")
    assert "No backup has been saved yet" in driver.get_text("dialog")


def test_persistence_is_requested_once_there_is_work():
    def count_requests(driver):
        driver.press("menu", "close")
        return [effect["name"] for effect in driver.effects].count("persist-storage")

    assert count_requests(HeadlessDriver("pasture/bet-one")) == 0
    assert count_requests(HeadlessDriver(records=create_short_game())) == 1


@pytest.mark.parametrize(
    ("is_persistent", "today", "is_reminded"),
    [(True, "2027-02-01", False), (False, "2027-01-04", False), (False, "2027-01-05", True)],
)
def test_world_offers_backup_while_storage_is_evictable_and_last_backup_is_old(is_persistent, today, is_reminded):
    driver = HeadlessDriver(records={"p1/progress": '{"version":1,"data":{"finished":["pasture"]}}'})
    driver.tick(0, {"is_storage_persistent": False})
    driver.press("backup-reminder", "save-backup")
    assert "Last backup: 2027-01-02." in driver.get_text("dialog")
    driver.press("close")
    driver.today = today
    driver.reload()
    driver.tick(0, {"is_storage_persistent": is_persistent})
    assert ("backup-reminder" in driver.action_names) == is_reminded


def test_file_that_fails_during_restore_keeps_whole_players_and_says_so(monkeypatch):
    monkeypatch.setattr(backup_jobs, "_CHUNK_BYTES", 1000)
    content = gzip.decompress(save_backup(HeadlessDriver(records=create_device(3))))
    driver = HeadlessDriver("pasture/build")
    open_menu_entry(driver, "backup")
    driver.picked_file, read_chunk = content, driver._read_chunk

    def read_until_first_player_is_added(effect):
        driver.picked_file = b"" if "p2/progress" in driver.records else content
        return read_chunk(effect)

    driver._read_chunk = read_until_first_player_is_added
    driver.press("restore", value=f"{len(content)} backup")
    assert "1 player was added. Tap them to play. The file stopped partway." in driver.get_text("dialog")
