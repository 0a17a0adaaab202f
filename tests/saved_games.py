"""Stored data for tests: the release fixtures, a short new game, and backup helpers."""

import base64
import gzip
import json
from functools import cache
from pathlib import Path

from tests.headless_driver import HeadlessDriver

DATA_DIRECTORY = Path(__file__).parent / "data"
RELEASE_DIRECTORY = DATA_DIRECTORY / "release-3f2a06f"
MARKUP = "<img src=x> {0} & '"


@cache
def load_release_records():
    """Return a device with p1 finished, p2 in the middle of every lesson, p3 deleted, and p4 on a class card."""
    return json.loads(gzip.decompress((RELEASE_DIRECTORY / "records.json.gz").read_bytes()))


@cache
def load_release_expectations():
    return json.loads((RELEASE_DIRECTORY / "expected.json").read_text("utf-8"))


@cache
def create_short_game():
    """Return the records of one player with a nickname, a note, a run and a notebook page."""
    driver = HeadlessDriver("pasture/bet-one")
    for action in ("answer-yes", (0.5, 0.35), "next", "dad", "tab-notes"):
        driver.perform(action)
    driver.press("notes", value=f"\n{MARKUP}")
    driver.press("menu", "players")
    driver.press("nickname", value=MARKUP)
    driver.press("close")
    return driver.records


def get_player_records(records, player_id):
    """Return the texts of `player_id` by their key without the id."""
    return {key.partition("/")[2]: text for key, text in records.items() if key.startswith(f"{player_id}/")}


def copy_player(player_records, player_ids):
    """Return device records in which each of `player_ids` has `player_records`."""
    return {f"{player_id}/{name}": text for player_id in player_ids for name, text in player_records.items()}


def open_menu_entry(driver, name):
    driver.tick(0, {"action": "close"})
    driver.press("menu", name)


def save_backup(driver):
    """Press Save a backup, and return the content of the one downloaded file."""
    open_menu_entry(driver, "backup")
    driver.effects.clear()
    driver.press("save-backup")
    parts = [effect for effect in driver.effects if effect["name"] == "download-part"]
    assert [part["filename"] for part in parts if part["filename"]] == [f"craft-lab-world-{driver.today}.jsonl.gz"]
    return b"".join(base64.b64decode(part["content"]) for part in parts)


def restore_backup(driver, content, filename="backup"):
    open_menu_entry(driver, "backup")
    driver.picked_file = content
    driver.press("restore", value=f"{len(content)} {filename}")
