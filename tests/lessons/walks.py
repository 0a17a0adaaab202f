"""Each lesson's `walk` module holds CHAPTERS: the actions that play each chapter, by chapter id.

An action is a control's name, a point to tap, or a function that performs actions on a HeadlessDriver.
"""

from functools import cache
from importlib import import_module

from tests.headless_driver import HeadlessDriver


def _import_walk(place_id):
    return import_module(f"tests.lessons.{place_id.replace('-', '_')}.walk")


def load_chapter_walks(place_id):
    return _import_walk(place_id).CHAPTERS


def record_actions(driver, actions):
    """Perform `actions`, with functions expanded. Return (step id, action, records after it) for each."""
    entries, perform = [], driver.perform

    def record(action):
        step_id = driver.step_id
        perform(action)
        if not callable(action):
            entries.append((step_id, action, driver.records))

    driver.perform = record
    for action in actions:
        record(action)
    driver.perform = perform
    return entries


@cache
def _play_walk(place_id, link=""):
    driver = HeadlessDriver(link or place_id)
    driver.press(*(["answer-0"] * 5 if link else ["talk"]))
    entries, records_by_step_id = [], {driver.step_id: driver.records}
    for chapter_actions in load_chapter_walks(place_id).values():
        if driver.runner.step.grants_reward:  # Any further chapters are optional.
            break
        entries += record_actions(driver, chapter_actions)
    next_step_ids = [*(step_id for step_id, _action, _records in entries[1:]), driver.step_id]
    for step_id, (_step_id, _action, records) in zip(next_step_ids, entries):
        records_by_step_id.setdefault(step_id, records)
    return [entry[:2] for entry in entries], records_by_step_id


def load_walk(place_id, *, uses_keyboard=False):
    """Return the names and points that take a new player from TALK to the reward, for any driver.

    Where the arrow keys move a line instead of a cursor, the module's KEYBOARD_ACTIONS replace each (step id, point).
    """
    substitutes = getattr(_import_walk(place_id), "KEYBOARD_ACTIONS", []) if uses_keyboard else []
    entries = _play_walk(place_id)[0]
    return [key for entry in entries for key in next((new for old, new in substitutes if old == entry), entry[1:])]


def load_class_walk(place_id):
    """Like `load_walk`, after a class link and its opening quiz. Shuffles differ, since it is a new attempt."""
    return [action for _step_id, action in _play_walk(place_id, f"class/{place_id}")[0]]


def load_step_records(place_id):
    """Return the stored records at the first visit to each step of the walk, by step id."""
    return _play_walk(place_id)[1]


def open_step(place_id, step_id):
    """Return a driver that has played the walk up to `step_id`, and reloaded."""
    return HeadlessDriver(records=load_step_records(place_id)[step_id])
