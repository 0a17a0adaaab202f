"""Calls test and benchmark functions in the Pyodide runtime that the built site ships."""

import json
import zlib

from pylab.lessons import load_places
from pylab.world.tile_map import load_world
from tests.lessons.walks import load_walk
from tools.bootstrap import ROOT
from tools.bytecode import STDLIB_PATH, compile_full_stdlib
from tools.packs import PACK_SUFFIX, encode_pack
from tools.pyodide import run_in_pyodide
from tools.site import SITE_DIRECTORY

STARTUP_PACKS = ("boot", "game")
GAME_PACKS = (*STARTUP_PACKS, "deferred")
_SCRIPT = """
import json, sys
sys.path.append("/job")
from {module} import {function} as function
with open("/job/arguments") as arguments, open("/job/out/result", "w") as result:
    json.dump(function(*json.load(arguments)), result)
"""


def load_walkthroughs():
    """Return, by place id, the actions that lead from a lesson's first step to its reward."""
    return {place.id: load_walk(place.id) for place in load_places(load_world()) if place.reward}


def call_in_pyodide(pack_names, function, *arguments):
    """Return `function(*arguments)`, run with only the named packs. The arguments and the result must be JSON."""
    pack_paths = [next(SITE_DIRECTORY.glob(f"{name}-{'?' * 10}{PACK_SUFFIX}")) for name in pack_names]
    packs = [zlib.decompress(path.read_bytes()) for path in pack_paths]
    # HeadlessDriver imports these, and the game's start-up packs do not hold them.
    prefixes = tuple(f"{STDLIB_PATH}/{name}" for name in ("html/", "base64.", "struct."))
    driver_files = {path: code for path, code in compile_full_stdlib().items() if path.startswith(prefixes)}
    source_paths = [*ROOT.glob("tests/**/*.py"), *ROOT.glob("benchmarks/*.py")]
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in source_paths}
    files["arguments"] = json.dumps(arguments).encode()
    script = _SCRIPT.format(module=function.__module__, function=function.__name__)
    return json.loads(run_in_pyodide(script, [*packs, encode_pack(driver_files)], files)["result"])
