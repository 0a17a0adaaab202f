"""Runs inside Pyodide: imports the game without compiling anything.

`dataclasses` generates and compiles source for each class, which takes half of the game's import time. The build
stores that bytecode by its source, so a missing entry is only compiled as usual.
"""

import dataclasses
import gc
import marshal
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any

CACHE_PATH = "/game/dataclass-bytecode"
bytecode_by_source: dict[str, CodeType] = {}


def _execute_cached(source: str, *namespaces: Any) -> None:
    if source not in bytecode_by_source:
        bytecode_by_source[source] = compile(source, "<string>", "exec")
    exec(bytecode_by_source[source], *namespaces)


def import_game() -> ModuleType:
    """Return `pylab.app`. Garbage collection is paused meanwhile, since it would find nothing to free."""
    with open(CACHE_PATH, "rb") as file:
        bytecode_by_source.update(marshal.loads(file.read()))
    vars(dataclasses)["exec"] = _execute_cached
    gc.disable()
    try:
        return import_module("pylab.app")
    finally:
        gc.enable()
