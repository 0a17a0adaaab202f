"""Runs the lesson in docs/architecture.md, with no edit outside its package and the map."""

import json
import re
import sys

import pytest

import pylab.lessons
import tests.lessons
from pylab import files
from pylab.runtime.notebook import read_page
from pylab.world.tile_map import load_world
from tests.headless_driver import HeadlessDriver
from tests.lesson_framework import test_invariants
from tests.lessons.walks import load_walk
from tools.bootstrap import ROOT


@pytest.fixture
def orchard(tmp_path, monkeypatch):
    document = (ROOT / "docs/architecture.md").read_text("utf-8")
    for name, source in re.findall(r"```python\n# (\S+)\n(.*?)```", document, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source, "utf-8")
    for package in (pylab.lessons, tests.lessons):
        monkeypatch.setattr(
            package, "__path__", [*package.__path__, str(tmp_path / package.__name__.replace(".", "/"))]
        )
    read_asset, plan_path = files.read_asset, "assets/world/plan.json"
    plan = json.loads(read_asset(plan_path))
    plan["objects"].append(json.loads(re.search(r"```json\n(.*?)```", document, re.DOTALL)[1]))
    with monkeypatch.context() as patch:
        patch.setattr(files, "read_asset", lambda path: json.dumps(plan) if path == plan_path else read_asset(path))
        load_world.cache_clear()
        place = pylab.lessons.load_places(load_world())[-1]
    yield place
    load_world.cache_clear()
    for name in [name for name in sys.modules if ".orchard" in name]:
        del sys.modules[name]


def test_documented_lesson_reaches_reward_and_holds_invariants(orchard):
    driver = HeadlessDriver("orchard")
    for action in ["talk", "dad", *load_walk("orchard")]:
        driver.perform(action)
    assert "Apple" in driver.get_text("board")
    page = read_page(driver.game.session, 1)
    assert (page.prediction, page.run.is_solved) == ("Yes", True)
    test_invariants.test_lesson_holds_invariants(orchard)
    test_invariants.test_primary_button_and_guesses_earn_no_reward(orchard)
