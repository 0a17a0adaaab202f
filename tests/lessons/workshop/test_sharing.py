"""Share links: their contents, their validation, and their isolation from the player's work."""

import random
import re
from base64 import urlsafe_b64encode
from dataclasses import replace
from zlib import crc32

import pytest
import segno

from pylab.lab.dataset import Dataset
from pylab.lab.jobs import run_to_completion
from pylab.lab.solver.search import solve
from pylab.lessons.workshop.puzzles import PUZZLES, PUZZLES_BY_ID, STRIP
from pylab.lessons.workshop.sharing import REJECTION_MESSAGES, read_share_code
from pylab.storage.share_link import MAX_CODE_LENGTH, ShareLinkError, SharePayload, encode_share_code
from tests.headless_driver import HeadlessDriver
from tests.lessons.workshop.walk import place_strip

CODE = encode_share_code(SharePayload(STRIP.dataset, 2, 1, 120, 13))


def get_rejection_reason(code):
    with pytest.raises(ShareLinkError) as error_info:
        read_share_code(code)
    return error_info.value.reason


def copy_link(driver, button="share"):
    driver.press(button, "copy")
    return next(effect["text"] for effect in reversed(driver.effects) if effect["name"] == "copy")


def test_read_share_code_round_trips_any_editable_dataset():
    rng = random.Random(4)
    for count in range(2, 61):
        dataset = Dataset.from_rows(
            (rng.randint(0, 1000) / 1000, rng.randint(0, 1000) / 1000, i % 2) for i in range(count)
        )
        payload = SharePayload(dataset, rng.randint(0, 8), rng.getrandbits(32), rng.randrange(2000), count)
        assert read_share_code(encode_share_code(payload)) == payload
    assert len(encode_share_code(payload)) <= MAX_CODE_LENGTH
    assert all(
        read_share_code(encode_share_code(SharePayload(puzzle.dataset))).dataset == puzzle.dataset for puzzle in PUZZLES
    )


def test_read_share_code_decodes_documented_format_1_layout():
    body = bytes([2, 1, 0, 0, 0, 7, 1, 4, 2]) + (250 << 11 | 1000 << 1 | 1).to_bytes(3) + bytes(3)
    code = "1-" + urlsafe_b64encode(body + crc32(body).to_bytes(4)).decode().rstrip("=")
    assert read_share_code(code) == SharePayload(
        Dataset.from_rows([(0.25, 1, 1), (0, 0, 0)]), hidden_unit_count=1, seed=7, step_count=260, correct_count=2
    )


def test_read_share_code_rejects_every_truncation_and_substitution():
    assert {get_rejection_reason(CODE[:end]) for end in range(2, len(CODE))} == {"truncated"}
    for index in range(len(CODE) - 1):
        assert get_rejection_reason(CODE[:index] + ("A" if CODE[index] != "A" else "B") + CODE[index + 1 :]) in (
            "damaged",
            "truncated",
        )


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("1-" + "A" * 2_000_000, "too_long"),
        ("3-" + "A" * 2000, "newer"),
        ("0" + CODE[1:], "damaged"),
        (CODE + "AAAA", "damaged"),
        ("1-é<b>", "damaged"),
        ("nonsense", "damaged"),
        (encode_share_code(SharePayload(STRIP.dataset, attributes=b"a")), "damaged"),
        (encode_share_code(SharePayload(STRIP.dataset, hidden_unit_count=9)), "damaged"),
        (encode_share_code(SharePayload(Dataset())), "damaged"),
        (encode_share_code(SharePayload(Dataset.from_rows([(0.5, 0.5, 1)]))), "damaged"),
        (encode_share_code(SharePayload(Dataset.from_rows([(1.02, 0.5, 1), (0.1, 0.1, 0)]))), "damaged"),
        (encode_share_code(SharePayload(Dataset.from_rows((i / 100, 0.5, i % 2) for i in range(61)))), "too_long"),
    ],
    ids=range(12),
)
def test_invalid_link_shows_reason_and_changes_no_record(code, reason):
    driver = HeadlessDriver("workshop/make")
    place_strip(driver)
    before = dict(driver.records)
    driver.reload(f"workshop/{code}")
    assert driver.get_text("notice") == REJECTION_MESSAGES[reason]
    assert driver.records == before


@pytest.mark.parametrize("unit_count", [1, 3])
def test_new_link_carries_exact_weights(unit_count):
    sender = HeadlessDriver("workshop/make")
    place_strip(sender)
    sender.press("try", f"answer-{unit_count}", "train", "to-compare")
    link = copy_link(sender).partition("#")[2]
    recipient = HeadlessDriver(link)
    assert link.startswith("workshop/2-")
    assert recipient.runner.playback.network == sender.runner.playback.network
    assert f"{sender.runner.playback.checkpoint.correct_count} out of 7" in recipient.speech
    recipient.press("dad")
    assert "These weights came in a link." in recipient.get_text("sidebar")


@pytest.mark.parametrize("includes_weights", [False, True])
def test_comparison_includes_solved_shared_run_after_keep_and_open(includes_weights):
    dataset = STRIP.dataset.select_rows(range(12))
    payload = SharePayload.from_run(dataset, run_to_completion(solve(dataset, 2)), includes_weights=includes_weights)
    driver = HeadlessDriver(f"workshop/{encode_share_code(payload)}")
    driver.press(*([] if includes_weights else ["train"]), "keep", "open", "next")
    assert driver.speech.startswith("2 fences work!")
    assert "run-2" in driver.action_names


def test_shared_run_on_crowded_puzzle_earns_no_star():
    dataset = PUZZLES_BY_ID["ring"].dataset
    payload = SharePayload.from_run(dataset, run_to_completion(solve(dataset, 8)), includes_weights=True)
    driver = HeadlessDriver(f"workshop/{encode_share_code(payload)}")
    driver.press("keep", "open", "to-night")
    assert driver.runner.state.star_count == 0


def test_format_1_link_reports_different_result():
    recipient = HeadlessDriver(f"workshop/{encode_share_code(replace(read_share_code(CODE), correct_count=3))}")
    recipient.press("train")
    assert "differently" in recipient.speech


def test_link_is_independent_of_names_and_notes():
    driver = HeadlessDriver("workshop/make")
    place_strip(driver)
    original_link = copy_link(driver)
    driver.press("close", "dad", "tab-notes")
    driver.press("notes", value="Our secret")
    driver.press("keep")
    driver.press("name", value="Robin's puzzle")
    assert copy_link(driver, "share-kept") == original_link


def test_opening_link_preserves_own_work():
    driver = HeadlessDriver("workshop/make")
    place_strip(driver)
    driver.press("keep", "done", "try", "answer-2", "train")
    before, state = dict(driver.records), replace(driver.runner.state)
    driver.reload(f"workshop/{CODE}")
    driver.press("train")
    assert driver.runner.state == replace(state, share_code=CODE)
    changed = {key.rpartition("/")[2] for key in before if driver.records[key] != before[key]}
    assert changed == {"state", "bookmark"}
    driver.press("try", "answer-2", "train", "to-puzzles", "to-bench", "to-make", "try")
    assert "run-2" in driver.action_names


def test_qr_code_encodes_link():
    driver = HeadlessDriver("workshop/make")
    place_strip(driver)
    matrix = segno.make_qr(copy_link(driver), error="m").matrix
    modules = {(int(x) - 4, int(y) - 4) for x, y in re.findall(r"M(\d+) (\d+)h1", driver.updates["dialog"])}
    assert modules == {(x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}
