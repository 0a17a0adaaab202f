"""The syntax of record keys. `docs/storage.md` lists them."""

import re

MAX_PLAYER_NUMBER = 9_999_999
VERSION_1_QUARANTINE_PREFIX = "aside/"
_PLAYER_ID_PATTERN = "p[0-9]{1,7}"


def is_player_id(name: str) -> bool:
    """Return whether `name` is a player id, such as "p1"."""
    return bool(re.fullmatch(_PLAYER_ID_PATTERN, name))


def parse_version_1_quarantine_key(key: str) -> str:
    """Return KEY if `key` is `aside/N/KEY`, or else ""."""
    match = re.fullmatch(f"{VERSION_1_QUARANTINE_PREFIX}[0-9]+/(device|{_PLAYER_ID_PATTERN}/.+)", key)
    return match[1] if match else ""
