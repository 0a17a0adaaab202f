"""Runs the game on the shipped packs, whose trimmed standard library could lack a module that CPython has."""

import json
import pkgutil
import zlib
from pathlib import Path

import pytest

import pylab
from pylab.world.tile_map import load_world
from tests.delivery import probes
from tests.lessons.walks import load_walk
from tests.pyodide_runner import GAME_PACKS, STARTUP_PACKS, call_in_pyodide
from tools.pyodide import run_in_pyodide
from tools.runtime import FIRST_PLACE_ID
from tools.site import SITE_DIRECTORY

PLACE_IDS = list(load_world().hosts)
RIVER_ROWS = [
    *((0.10, 0.20, 0), (0.15, 0.50, 0), (0.10, 0.80, 0)),
    *((0.45, 0.25, 1), (0.50, 0.50, 1), (0.48, 0.75, 1)),
    *((0.85, 0.20, 0), (0.90, 0.50, 0), (0.85, 0.80, 0)),
]


def test_first_lesson_needs_no_deferred_pack():
    assert call_in_pyodide(STARTUP_PACKS, probes.play_walkthrough, FIRST_PLACE_ID, load_walk(FIRST_PLACE_ID))


def test_every_module_except_the_cli_is_shipped_and_imports():
    names = {"pylab", *(module.name for module in pkgutil.walk_packages(pylab.__path__, "pylab."))}
    expected = sorted(name for name in names if not name.startswith(("pylab.cli", "pylab.__main__")))
    assert "pylab.nn.network" in expected
    assert call_in_pyodide(GAME_PACKS, probes.import_game_modules) == expected


def test_river_valley_matches_reference_values(reference):
    runs = call_in_pyodide(STARTUP_PACKS, probes.train_river_valley, RIVER_ROWS)
    for run, name in zip(runs, ["one_neuron", "two_neurons_and_boss"], strict=True):
        for step, expected in reference["river_valley"][f"{name}_by_step"].items():
            units = [*expected.get("hidden", []), expected.get("boss") or expected["neuron"]]
            correct_count = expected["sheep_safe"] + expected["zombies_blocked"]
            values = [*(weight for unit in units for weight in unit), expected["loss"], correct_count]
            assert run[step] == pytest.approx(values, abs=1e-9, rel=0)


def test_every_network_type_trains_as_in_cpython():
    """tests/nn checks the CPython results against numpy, scikit-learn and finite differences."""
    expected = pytest.approx(probes.train_every_network_type(RIVER_ROWS), abs=1e-9, rel=0)
    assert call_in_pyodide(STARTUP_PACKS, probes.train_every_network_type, RIVER_ROWS) == expected


@pytest.mark.extended
def test_version_1_share_links_give_the_shared_runs():
    shared = json.loads((Path(__file__).parents[1] / "data/links-version-1.json").read_text("utf-8")).values()
    results = call_in_pyodide(GAME_PACKS, probes.open_share_links, [run["link"] for run in shared])
    for expected, actual in zip(shared, results, strict=True):
        assert "differently" not in actual["speech"]
        assert actual["verdict"] == expected["verdict"]
        assert actual["weights"] == pytest.approx(expected["weights"], rel=1e-6)


def test_read_table_decodes_every_encoding():
    text = "tamaño;año;especie\n1,5;2;ñu\n2,5;3;león\n0,5;1;ñu\n"
    files = [text.encode(encoding).hex() for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")]
    assert call_in_pyodide(GAME_PACKS, probes.read_tables, files) == [["tamaño", "año", 1.5, 2.5, 0.5]] * 4


def test_random_input_advances_every_lesson_without_a_missing_module():
    step_ids = call_in_pyodide((*GAME_PACKS, "language-es"), probes.fuzz_lessons, PLACE_IDS, 120)
    assert [place_id for place_id in PLACE_IDS if len(step_ids[place_id]) < 2] == []


def test_start_up_finds_every_dataclass_in_the_bytecode_cache():
    packs = [zlib.decompress(next(SITE_DIRECTORY.glob(f"{name}-*.bin")).read_bytes()) for name in STARTUP_PACKS]
    script = """import game_loader
compiled = []
game_loader.compile = lambda source, *arguments: compiled.append(source) or compile(source, *arguments)
game_loader.import_game()
with open("/job/out/counts", "w") as file:
    file.write(f"{len(compiled)} {len(game_loader.bytecode_by_source)}")"""
    compiled_count, cached_count = map(int, run_in_pyodide(script, packs, {})["counts"].split())
    assert compiled_count == 0 < cached_count
