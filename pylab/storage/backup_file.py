"""The backup file codec, which streams in both directions.

Format 2 is gzip-compressed JSON Lines: a header, then each player's line followed by one line per record, then an end
line. Format 1 is one JSON object. Records are carried as their stored text, so a damaged one cannot spoil the file.
"""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from pylab.storage.keys import MAX_PLAYER_NUMBER, parse_version_1_quarantine_key

FORMAT_NAME, FORMAT_VERSION = "craft-lab-world-backup", 2
MAX_PLAYER_BYTES = 256 * 2**20
"""The most that one player's lines may hold, uncompressed: a hundred times a finished game."""
_MAX_FORMAT_1_BYTES = 20 * 2**20
_GZIP_MAGIC, _GZIP_WINDOW_BITS = b"\x1f\x8b", 31
_BLOCK_BYTES = 2**18


class BackupFileError(ValueError):
    def __init__(self, reason: Literal["invalid", "newer"]) -> None:
        super().__init__(f"the backup file was rejected: {reason}")
        self.reason = reason


@dataclass
class PlayerBackup:
    """`records` holds stored texts by their key without the player's id."""

    number: int
    records: dict[str, str] = field(default_factory=dict)


def _encode_line(**values: object) -> bytes:
    return json.dumps(values, separators=(",", ":")).encode() + b"\n"


class BackupWriter:
    """Each method returns the next bytes of the file, which may be none."""

    def __init__(self, date: str) -> None:
        self._compressor = zlib.compressobj(level=3, wbits=_GZIP_WINDOW_BITS)
        self._pending = self._compressor.compress(_encode_line(format=FORMAT_NAME, version=FORMAT_VERSION, date=date))

    def write_player(self, player: PlayerBackup) -> Iterator[bytes]:
        """Yield once per record. Raises OverflowError, before writing anything, above `MAX_PLAYER_BYTES`."""
        lines = [_encode_line(name=name, text=text) for name, text in player.records.items()]
        if (byte_count := sum(map(len, lines))) > MAX_PLAYER_BYTES - _BLOCK_BYTES:
            raise OverflowError(f"player {player.number} has {byte_count} bytes; expected below {MAX_PLAYER_BYTES}")
        for line in (_encode_line(player=player.number), *lines):
            yield self._compress(line)

    def finish(self) -> bytes:
        return self._compress(_encode_line(end=True)) + self._compressor.flush()

    def _compress(self, line: bytes) -> bytes:
        pending, self._pending = self._pending, b""
        return pending + self._compressor.compress(line)


class BackupReader:
    """Parses either format, compressed or not, since some browsers unpack a download. Raises BackupFileError."""

    def __init__(self) -> None:
        self.format_version, self.date = 1, ""
        """`date` is the day on which the backup was made, if the file says."""
        self._decompressor: Any = None
        self._buffer = bytearray()
        self._state: Literal["start", "header", "format_1", "players", "end"] = "start"
        self._player: PlayerBackup | None = None
        self._player_byte_count = 0

    def feed(self, chunk: bytes) -> Iterator[PlayerBackup | None]:
        """Yield each player that `chunk` completes, and None after each block of work."""
        if self._state == "start":
            self._state = "header"
            self._decompressor = zlib.decompressobj(_GZIP_WINDOW_BITS) if chunk.startswith(_GZIP_MAGIC) else None
        for block in self._decompress(chunk):
            self._buffer += block
            if b"\n" in block:
                yield from self._parse_lines()
            limit = MAX_PLAYER_BYTES if self._state == "players" else _MAX_FORMAT_1_BYTES
            if self._player_byte_count + len(self._buffer) > limit:
                raise BackupFileError("invalid")
            yield None

    def finish(self) -> list[PlayerBackup]:
        """Check that the file is complete, and return the players that `feed` has not yielded."""
        if self._decompressor and not self._decompressor.eof:
            raise BackupFileError("invalid")
        if self._state not in ("players", "end"):
            return _parse_format_1(_parse_json(self._buffer))
        self._buffer += b"\n"
        players = list(self._parse_lines())
        if self._state != "end":
            raise BackupFileError("invalid")
        return players

    def _decompress(self, chunk: bytes) -> Iterator[bytes]:
        if not self._decompressor:
            yield chunk
            return
        try:
            while block := self._decompressor.decompress(chunk, _BLOCK_BYTES):
                chunk = self._decompressor.unconsumed_tail
                yield block
        except zlib.error as error:
            raise BackupFileError("invalid") from error

    def _parse_lines(self) -> Iterator[PlayerBackup]:
        if self._state == "header":
            self._parse_header()
        if self._state != "players":
            return
        *lines, self._buffer = self._buffer.split(b"\n")
        for line in filter(bytearray.strip, lines):
            match _parse_json(line):
                case {"name": str(name), "text": str(text)} if self._player:
                    self._player.records[name] = text
                    self._player_byte_count += len(line)
                case {"player": int(number)} if 1 <= number <= MAX_PLAYER_NUMBER and self._state == "players":
                    yield from self._replace_player(PlayerBackup(int(number)))
                case {"end": True}:
                    self._state = "end"
                    yield from self._replace_player(None)
                case _:
                    raise BackupFileError("invalid")

    def _parse_header(self) -> None:
        line, _newline, rest = self._buffer.partition(b"\n")
        header = _parse_json(line)
        _reject_newer_format(header)
        match header:
            case {"format": name, "version": 2, "date": str(date)} if name == FORMAT_NAME:
                self._state, self._buffer = "players", rest
                self.format_version, self.date = 2, find_date(date)
            case _:
                self._state = "format_1"

    def _replace_player(self, next_player: PlayerBackup | None) -> list[PlayerBackup]:
        player, self._player, self._player_byte_count = self._player, next_player, 0
        return [player] if player else []


def find_date(text: str) -> str:
    """Return the first YYYY-MM-DD in `text`, or ""."""
    match = re.search("[0-9]{4}-[0-9]{2}-[0-9]{2}", text)
    return match[0] if match else ""


def _parse_json(data: bytearray) -> object:
    """Return None for invalid JSON."""
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        return None


def _reject_newer_format(header: object) -> None:
    match header:
        case {"format": name, "version": int(version)} if name == FORMAT_NAME and version > FORMAT_VERSION:
            raise BackupFileError("newer")


def _is_text_mapping(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(text, str) for text in value.values())


def _parse_format_1(data: Any) -> list[PlayerBackup]:
    """Parse a format-1 backup, which has no player numbers, or that version's download of quarantined records."""
    _reject_newer_format(data)
    match data:
        case {"format": name, "version": 1, "players": list(players)} if name == FORMAT_NAME:
            if all(map(_is_text_mapping, players)):
                return [PlayerBackup(number, records) for number, records in enumerate(players, 1)]
        case dict() if data and _is_text_mapping(data) and all(map(parse_version_1_quarantine_key, data)):
            players_by_id: dict[str, PlayerBackup] = {}
            for key, text in data.items():
                owner, _slash, record_name = parse_version_1_quarantine_key(key).partition("/")
                if record_name:
                    players_by_id.setdefault(owner, PlayerBackup(int(owner[1:]))).records[record_name] = text
            return list(players_by_id.values())
    raise BackupFileError("invalid")
