"""Caches the results of slow build steps, keyed by a digest of their inputs."""

import hashlib
import os
import time
from collections.abc import Callable
from pathlib import Path

from tools.bootstrap import ROOT

CACHE_DIRECTORY = ROOT / "node_modules/.cache/craftlab"
"""Inside `node_modules`, so that installing another version of Pyodide clears it."""
_MAX_AGE_SECONDS = 7 * 24 * 3600


def compute_digest(*inputs: bytes | str) -> str:
    digests = (hashlib.sha256(part.encode() if isinstance(part, str) else part).digest() for part in inputs)
    return hashlib.sha256(b"".join(digests)).hexdigest()


def get_cache_path(*inputs: bytes | str) -> Path:
    """Return the path of the entry for `inputs`, which may not exist."""
    return CACHE_DIRECTORY / compute_digest(*inputs)


def write_entry(path: Path, content: bytes) -> None:
    """Write `content` to `path` atomically."""
    CACHE_DIRECTORY.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_suffix(f".{os.getpid()}")
    temporary_path.write_bytes(content)
    temporary_path.replace(path)


def get_or_compute(compute: Callable[[], bytes], *inputs: bytes | str) -> bytes:
    """Return the entry for `inputs`, calling `compute` to create it if it is missing."""
    path = get_cache_path(*inputs)
    if not path.exists():
        write_entry(path, compute())
    return path.read_bytes()


def remove_expired_entries() -> None:
    for path in CACHE_DIRECTORY.glob("?" * len(compute_digest())):
        if path.stat().st_mtime < time.time() - _MAX_AGE_SECONDS:
            path.unlink(missing_ok=True)
