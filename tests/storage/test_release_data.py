"""What release 3f2a06f stored opens whole. Its fixtures are never regenerated."""

import gzip
import html
import json
from fnmatch import fnmatchcase

import pytest

from pylab.app.record_types import find_record_type
from pylab.lesson_framework.side_panel.script_links import SCRIPT_RECORD
from pylab.runtime.notebook import list_page_numbers, load_stored_page, read_page
from pylab.runtime.players import get_profile
from pylab.storage.runs import RUN_RECORD
from pylab.storage.share_link import decode_share_code
from tests.headless_driver import HeadlessDriver
from tests.saved_games import (
    DATA_DIRECTORY,
    RELEASE_DIRECTORY,
    get_player_records,
    load_release_expectations,
    load_release_records,
    open_menu_entry,
    restore_backup,
)
from tests.storage.schemas import find_record_types

EXPECTED = load_release_expectations()


def open_player(player_id, link=""):
    device = json.dumps({"version": 1, "data": {"player": player_id}})
    driver = HeadlessDriver(link, load_release_records() | {"device": device})
    driver.wait_until_idle()
    return driver


def check_player(driver, expected):
    """Visit every place of the current player, and compare what it holds with `expected`."""
    session = driver.game.session
    assert get_profile(session, session.player_id).nickname == expected["nickname"]
    assert (session.progress.finished, session.progress.place) == (expected["finished"], expected["place"])
    for place_id, step_id in expected["steps"].items():
        open_menu_entry(driver, "journal")
        driver.press(f"go-{place_id}")
        assert "could not be read" not in driver.get_text(), place_id
        assert driver.runner.progress.notes == expected["notes"][place_id]
        assert driver.runner.progress.step_id == step_id, place_id
    for name, (checkpoint_count, correct_count_sum, last_correct_count) in expected["runs"].items():
        run = session.store.get(session.get_player_key(name), RUN_RECORD)
        correct_counts = [checkpoint.correct_count for checkpoint in run.checkpoints]
        assert (len(correct_counts), sum(correct_counts)) == (checkpoint_count, correct_count_sum)
        assert run.dataset.evaluate(run.get_network()).correct_count == last_correct_count
    for number, (place_id, _title, prediction, ground, correct_count, stroke_count) in expected["pages"].items():
        stored_page, page = load_stored_page(session, int(number)), read_page(session, int(number))
        assert (stored_page.title_text, stored_page.prediction_text) == ("", ""), "a version-1 text has no id"
        assert (page.place, bool(page.prediction), page.theme.ground) == (place_id, bool(prediction), ground)
        assert (page.run.last_checkpoint.correct_count, len(page.drawing)) == (correct_count, stroke_count)


def test_migrations_leave_no_unknown_field():
    places, record_types = HeadlessDriver().game.router.places, find_record_types().values()
    for key, text in load_release_records().items():
        name = key.partition("/")[2]
        if key.startswith("aside/"):
            continue
        if record_type := find_record_type(places, name):
            assert record_type.decode(text), key
        else:
            assert any(is_decodable(candidate, text) for candidate in record_types), key


def is_decodable(record_type, text):
    try:
        return bool(record_type.decode(text))
    except ValueError:
        return False


@pytest.mark.parametrize("player_id", ["p1", "p2", "p4"])
def test_device_records_open_whole(player_id):
    check_player(open_player(player_id), EXPECTED["players"][player_id])


def test_backup_restores_whole():
    driver = HeadlessDriver()
    restore_backup(driver, gzip.decompress((RELEASE_DIRECTORY / "backup.json.gz").read_bytes()))
    assert "3 players were added. Tap one to play. Zoë <b>" in driver.get_text("dialog")
    for restored_id, player_id in (("p2", "p1"), ("p3", "p2"), ("p4", "p4")):
        restored, original = get_player_records(driver.records, restored_id), load_release_records()
        for name, text in get_player_records(original, player_id).items():
            assert name in ("profile", "progress") or fnmatchcase(name, "command-block/*") or restored[name] == text
    check_player(driver, EXPECTED["players"]["p1"])


def test_whole_game_backup_opens_every_reward_note_and_page():
    driver = HeadlessDriver()
    restore_backup(driver, (DATA_DIRECTORY / "backup-version-1.json.gz").read_bytes())
    session = driver.game.session
    assert (driver.step_id, len(session.progress.finished)) == ("drawer", 6)
    for place_id in session.progress.finished:
        open_menu_entry(driver, "journal")
        driver.press(f"go-{place_id}")
        assert driver.runner.progress.notes == f"A note from {place_id}."
    assert {read_page(session, number).place for number in list_page_numbers(session)} == set(session.progress.finished)
    assert not [key for key in driver.records if "@" in key]


def test_class_assignment_keeps_its_card():
    driver = open_player("p4")
    assert EXPECTED["players"]["p4"]["class_assignment"]["explanation"] in driver.get_text("board")


def test_deleted_player_comes_back_with_the_record_that_the_release_set_aside():
    driver = open_player("p1")
    driver.press("menu", "players", "bring-back-p3", "player-p3")
    assert driver.step_id == EXPECTED["players"]["p3"]["steps"]["pasture"]
    assert load_release_records()["aside/1/p3/pasture/state"] in get_player_records(driver.records, "p3").values()
    assert not [key for key in driver.records if key.startswith("aside/")]
    assert driver.records["p2/notebook/1"] == load_release_records()["aside/0/p2/notebook/1"]


def test_record_that_the_release_set_aside_is_retried():
    records = load_release_records()
    records = {"p1/profile": records["p1/profile"], "aside/0/p1/pasture/bookmark": records["p1/pasture/bookmark"]}
    driver = HeadlessDriver("pasture", records)
    driver.press("talk")
    assert driver.runner.progress.notes == EXPECTED["players"]["p1"]["notes"]["pasture"]


def test_download_of_set_aside_records_restores():
    driver = HeadlessDriver("pasture/build")
    restore_backup(driver, (RELEASE_DIRECTORY / "set-aside.json").read_bytes())
    assert "2 players were added" in driver.get_text("dialog")
    assert "Player 2: notebook page 1." in driver.get_text("dialog")


def test_workshop_keeps_stars_and_shelf():
    driver = open_player("p1", "workshop/puzzles")
    assert driver.game.session.progress.star_counts["workshop"] == sum(EXPECTED["stars"].values())
    pages = ""
    for name in [name for name in driver.action_names if name.startswith("page-")]:
        driver.press(name)
        pages += driver.updates["board"]
    for puzzle_id, star_count in EXPECTED["stars"].items():
        card = pages.partition(f'data-action="puzzle-{puzzle_id}"')[2].partition("</button>")[0]
        assert card.count("icon-star") - card.count("icon-star-empty") == star_count, puzzle_id
    driver.press("to-bench", "to-shelf")
    assert all(name in driver.get_text("board") for name, _has_run, _bin_order in EXPECTED["shelf"].values())
    driver.press("undo")
    assert len([name for name in driver.action_names if name.startswith("kept-")]) == len(EXPECTED["shelf"])


def test_drawer_keeps_table_and_both_runs():
    driver = open_player("p1", "workshop/drawer")
    driver.press("show-data")
    assert "mine.csv" in driver.get_text("board")
    driver.press("show-compare")
    for run in EXPECTED["drawer"].values():
        test_score = run["last_reading"]["held"]
        assert f"{test_score['hits'] / test_score['total']:.1%} held out" in driver.get_text("board")
    assert not [key for key in driver.records if key.startswith("p1/") and "@" in key]


def test_command_block_keeps_edited_and_exported_scripts():
    driver = open_player("p1")
    for name, ending in EXPECTED["script_endings"].items():
        assert driver.game.session.store.get(f"p1/command-block/{name}", SCRIPT_RECORD).text.endswith(ending)
    assert any(effect.get("text") == "print('¡hola!')\n" for effect in driver.effects)


@pytest.mark.parametrize("name", EXPECTED["links"])
def test_share_link_opens_its_dataset(name):
    expected = EXPECTED["links"][name]
    payload = decode_share_code(expected["link"].partition("/")[2])
    assert [list(row) for row in payload.dataset.rows] == expected["rows"]
    assert (payload.hidden_unit_count, payload.correct_count) == (expected["unit_count"], expected["correct_count"])
    assert "Someone sent you a puzzle" in HeadlessDriver(expected["link"]).speech


def test_notebook_follows_language_and_keeps_unknown_title_as_text():
    records = dict(load_release_records())
    number = max(map(int, EXPECTED["players"]["p1"]["pages"]))
    record = json.loads(records[f"p1/notebook/{number}"])
    record["data"]["title"] = "An <old> title"
    driver = HeadlessDriver("", records | {f"p1/notebook/{number}": json.dumps(record)}, languages=["es"])
    driver.press("menu", "notebook", "print-notebook")
    printed = html.unescape(driver.get_last_effect("print")["html"])
    assert all(text in printed for text in ("An <old> title", "raptores acertaron", "100 neuronas acertaron"))
    assert "Gold and coal" not in printed
