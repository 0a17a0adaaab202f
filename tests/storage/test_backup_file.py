"""The backup file codec."""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylab.storage import backup_file
from pylab.storage.backup_file import BackupFileError, BackupReader, BackupWriter, PlayerBackup

PLAYERS = [PlayerBackup(2, {"profile": "x", "notebook/1": "y" * 50}), PlayerBackup(7)]
FORMAT_1 = {"format": "craft-lab-world-backup", "version": 1, "players": [{"profile": "x"}, {}]}
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=8)


def write_file(players):
    writer = BackupWriter("2027-01-02")
    return b"".join([*(data for player in players for data in writer.write_player(player)), writer.finish()])


def read_file(content, chunk_size=2**19):
    reader = BackupReader()
    chunks = [content[start : start + chunk_size] for start in range(0, len(content), chunk_size)]
    return [*(player for chunk in chunks for player in reader.feed(chunk) if player), *reader.finish()]


@given(st.lists(st.dictionaries(ANY_TEXT, ANY_TEXT), max_size=3), st.integers(2, 200), st.booleans())
def test_reader_returns_written_players_for_any_text_and_chunk_size(records, chunk_size, is_unpacked):
    records = json.loads(json.dumps(records))  # Joins adjacent surrogates, as the JSON boundary does.
    players = [PlayerBackup(number, texts) for number, texts in enumerate(records, 1)]
    content = write_file(players)
    assert read_file(gzip.decompress(content) if is_unpacked else content, chunk_size) == players


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(FORMAT_1).encode(),
        json.dumps(FORMAT_1, indent=2).encode(),
        json.dumps(FORMAT_1).encode("utf-8-sig") + b"\r\n",
        json.dumps(FORMAT_1, indent=2).encode("utf-16"),
        gzip.compress(json.dumps(FORMAT_1).encode()),
    ],
    ids=["plain", "indented", "BOM and CRLF", "UTF-16", "gzip"],
)
def test_reader_accepts_format_1(content):
    assert read_file(content, 16) == [PlayerBackup(1, {"profile": "x"}), PlayerBackup(2)]


@pytest.mark.parametrize(
    "convert",
    [lambda text: text.replace(b"\n", b"\r\n"), lambda text: b"\xef\xbb\xbf" + text, bytes.rstrip, lambda t: t + b"\n"],
    ids=["CRLF", "BOM", "no final newline", "blank line"],
)
def test_reader_accepts_unpacked_format_2_saved_by_an_editor(convert):
    assert read_file(convert(gzip.decompress(write_file(PLAYERS)))) == PLAYERS


def test_reader_rejects_every_truncation():
    for content in (write_file(PLAYERS), gzip.decompress(write_file(PLAYERS)).rstrip()):
        for length in range(len(content)):
            with pytest.raises(BackupFileError, match="invalid"):
                read_file(content[:length])


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"[" * 100_000, "invalid"),
        (b"\xff\xfe\x00", "invalid"),
        (b"{}", "invalid"),
        (gzip.compress(b" " * 21 * 2**20, 1), "invalid"),
        (json.dumps(FORMAT_1 | {"players": [{"profile": 1}]}).encode(), "invalid"),
        (json.dumps(FORMAT_1 | {"format": "other"}).encode(), "invalid"),
        (json.dumps(FORMAT_1 | {"version": 3}).encode(), "newer"),
        (gzip.compress(json.dumps(FORMAT_1 | {"version": 3}).encode() + b"\nmore"), "newer"),
    ],
    ids=range(8),
)
def test_reader_rejects_other_files(content, reason):
    with pytest.raises(BackupFileError, match=reason):
        read_file(content)


def test_writer_refuses_the_player_that_the_reader_would_refuse(monkeypatch):
    players = [PlayerBackup(1, {"a": "x" * 2**20})]
    content = write_file(players)
    monkeypatch.setattr(backup_file, "MAX_PLAYER_BYTES", 2**19)
    with pytest.raises(BackupFileError):
        read_file(content)
    with pytest.raises(OverflowError):
        write_file(players)
