"""Reads data files from a checkout, or from the packs that the browser has downloaded."""

import os


def read_asset(path: str) -> bytes:
    """Return the bytes at `path`, relative to the project root, such as `assets/world/map.txt`.

    Callers must not catch FileNotFoundError: in the browser it makes the page wait for the missing pack.
    """
    root = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120 - pathlib is slow to import in the browser
    with open(f"{root}/{path}", "rb") as file:  # noqa: PTH123
        return file.read()
