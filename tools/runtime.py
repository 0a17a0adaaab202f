"""Splits Python and the game into packs, by tracing the game's imports in Pyodide.

boot      the standard modules that Python needs in order to start
game      everything else that the world and the first lesson need
deferred  the rest of the game, and the standard modules that it imports
library   the whole standard library
"""

import ast
import json
import marshal
import re
from importlib.util import find_spec
from pathlib import Path

from pylab.world.tile_map import load_world
from tools.bootstrap import ROOT
from tools.bytecode import STDLIB_PATH, compile_full_stdlib, compile_game, compile_game_stdlib, read_stdlib_sources
from tools.cache import get_or_compute
from tools.guest.game_loader import CACHE_PATH
from tools.packs import Files, encode_pack
from tools.pyodide import PYODIDE_DIRECTORY, run_in_pyodide

GAME_PATH = "/game"
FIRST_PLACE_ID = next(iter(load_world().hosts))
BUNDLED_PACKAGES = ("htpy", "markupsafe", "segno", "charset_normalizer")
_EXCLUDED_PATH = re.compile(r"__pycache__|__main__|/cli[/.]|^assets/(sprites|translations)/|\.(css|js|md|toml)$")


def read_game_files() -> tuple[Files, Files]:
    """Return the modules and the data files, by their paths in Pyodide. A .py file outside a package is data."""
    paths = [(ROOT, path) for name in ("pylab", "assets") for path in (ROOT / name).rglob("*.*") if path.is_file()]
    for name in BUNDLED_PACKAGES:
        spec = find_spec(name)
        assert spec, f"package {name!r} is not installed"
        directory = Path(str(spec.origin)).parent
        paths += [(directory.parent, path) for path in directory.rglob("*.py")]
    modules, data_files = Files(), Files()
    for root, path in sorted(paths):
        if not _EXCLUDED_PATH.search(name := path.relative_to(root).as_posix()):
            is_module = path.suffix == ".py" and path.with_name("__init__.py").exists()
            (modules if is_module else data_files)[f"{GAME_PATH}/{name}"] = path.read_bytes()
    return modules, data_files


def get_module_name(path: str) -> str:
    """Return the dotted name of the module at `path`, which is under `GAME_PATH`."""
    return path.split("/", 2)[2].rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _list_import_statements(source: bytes) -> list[str]:
    nodes = ast.walk(ast.parse(source))
    return [f"{node.col_offset} {ast.unparse(node)}" for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]


def _trace_imports(sources: Files, files: Files) -> dict[str, list[str]]:
    """Return the paths among `files` that are in use after each start-up stage. Cached until an import changes."""
    script = (ROOT / "tools/guest/trace.py").read_text("utf-8")
    modules = [get_module_name(path) for path in sources if path.startswith(f"{GAME_PATH}/pylab/")]
    options = json.dumps({"first_place_id": FIRST_PLACE_ID, "modules": modules})

    def run_trace() -> bytes:
        # The guest parses the sources, because this Python may be too old for the standard library's syntax.
        source_files = {f"sources{path}c": source for path, source in (read_stdlib_sources() | sources).items()}
        return run_in_pyodide(script, [encode_pack(files)], {"options.json": options.encode(), **source_files})[
            "stages"
        ]

    imports = repr([_list_import_statements(source) for source in sources.values()])
    stdlib = encode_pack(compile_game_stdlib())
    stages: dict[str, list[str]] = json.loads(get_or_compute(run_trace, script, options, stdlib, imports, *files))
    return stages


def _build_loader_files(boot_pack: bytes, game_files: Files) -> Files:
    """Return tools/guest/game_loader.py, and its cache of the dataclasses that start-up and the first lesson define."""
    loader = compile_game({f"{GAME_PATH}/game_loader.py": (ROOT / "tools/guest/game_loader.py").read_bytes()})
    packs = [boot_pack, encode_pack(game_files | loader | {CACHE_PATH: marshal.dumps({})})]
    script = f"""import game_loader, marshal
game_loader.import_game()
import pylab.lessons.{FIRST_PLACE_ID.replace("-", "_")}.lesson
with open("/job/out/cache", "wb") as file:
    file.write(marshal.dumps(game_loader.bytecode_by_source))"""
    return loader | {CACHE_PATH: get_or_compute(lambda: run_in_pyodide(script, packs, {})["cache"], script, *packs)}


def build_runtime_packs() -> Files:
    """Return each uncompressed pack by name."""
    sources, data_files = read_game_files()
    unassigned = compile_game_stdlib() | compile_game(sources) | data_files
    stages = _trace_imports(sources, unassigned)
    first_lesson_path = f"{GAME_PATH}/pylab/lessons/{FIRST_PLACE_ID.replace('-', '_')}/"
    stages["game"] += [path for path in unassigned if path.startswith(first_lesson_path)]
    stages["deferred"] += [path for path in unassigned if path.startswith((GAME_PATH, f"{STDLIB_PATH}/encodings/"))]
    files = {
        name: {path: unassigned.pop(path) for path in paths if path in unassigned} for name, paths in stages.items()
    }
    files["game"] |= _build_loader_files(encode_pack(files["boot"]), files["game"])
    return {
        "wasm": (PYODIDE_DIRECTORY / "pyodide.asm.wasm").read_bytes(),
        "engine": (PYODIDE_DIRECTORY / "pyodide.asm.mjs").read_bytes(),
        **{name: encode_pack(pack_files) for name, pack_files in files.items()},
        "library": encode_pack(compile_full_stdlib()),
    }
