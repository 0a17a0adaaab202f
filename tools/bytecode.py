"""Compiles Python source to Pyodide's bytecode at build time."""

import json
import zipfile
from collections.abc import Sequence
from functools import cache

from tools.bootstrap import ROOT
from tools.cache import get_cache_path, get_or_compute, write_entry
from tools.packs import Files, decode_pack, encode_pack
from tools.pyodide import PYODIDE_DIRECTORY, run_in_pyodide

STDLIB_PATH = "/lib/python3.14"
_COMPILE_SCRIPT = (ROOT / "tools/guest/compile.py").read_text("utf-8")
_PYODIDE_STUBS = {
    f"{STDLIB_PATH}/pyodide/__init__.py": b"",
    f"{STDLIB_PATH}/asyncio/__init__.py": (ROOT / "tools/guest/event_loop.py").read_bytes(),
    f"{STDLIB_PATH}/pyodide/_package_loader.py": (ROOT / "tools/guest/package_loader.py").read_bytes(),
}
"""Stubs for Pyodide's event loop and package installer, which the game never uses and which have many imports."""


def _compile_in_pyodide(sources: Files, packs: Sequence[bytes]) -> Files:
    # Optimization level 2 strips the standard library's docstrings. Pyodide's own modules need theirs.
    listing = [(path, 2 if path.startswith(STDLIB_PATH) and "pyodide/" not in path else 0) for path in sources]
    files = {str(index): source for index, source in enumerate(sources.values())}
    outputs = run_in_pyodide(_COMPILE_SCRIPT, packs, {**files, "sources.json": json.dumps(listing).encode()})
    return {f"{path}c": outputs[str(index)] for index, path in enumerate(sources)}


@cache
def read_stdlib_sources() -> Files:
    with zipfile.ZipFile(PYODIDE_DIRECTORY / "python_stdlib.zip") as archive:
        return {f"{STDLIB_PATH}/{name}": archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def _compile_cached(sources: Files) -> Files:
    return decode_pack(
        get_or_compute(lambda: encode_pack(_compile_in_pyodide(sources, [])), _COMPILE_SCRIPT, encode_pack(sources))
    )


@cache
def compile_full_stdlib() -> Files:
    return _compile_cached(read_stdlib_sources())


@cache
def compile_game_stdlib() -> Files:
    """Return the standard library's bytecode, with `_PYODIDE_STUBS` in place of the modules that they replace."""
    return compile_full_stdlib() | _compile_cached(_PYODIDE_STUBS)


def compile_game(sources: Files) -> Files:
    """Return the bytecode of `sources` by `.pyc` path. Only files that are not cached are compiled."""
    cache_paths = {path: get_cache_path(_COMPILE_SCRIPT, path, source) for path, source in sources.items()}
    if changed := {path: source for path, source in sources.items() if not cache_paths[path].exists()}:
        for path, bytecode in _compile_in_pyodide(changed, [encode_pack(compile_game_stdlib())]).items():
            write_entry(cache_paths[path.removesuffix("c")], bytecode)
    return {f"{path}c": cache_path.read_bytes() for path, cache_path in cache_paths.items()}
