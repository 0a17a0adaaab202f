import json
import pickle
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import settings

from pylab.i18n import set_catalog
from pylab.lab.training import train
from tools.translations import write_catalogs

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--extended", action="store_true", help="also run the slow tests that are marked `extended`")


def pytest_configure(config):
    """Compile the translations once, before any xdist worker starts."""
    if not hasattr(config, "workerinput"):
        write_catalogs()


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--extended"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("extended")])
        items[:] = [item for item in items if not item.get_closest_marker("extended")]


@pytest.fixture(autouse=True)
def reset_language():
    set_catalog(None)


@pytest.fixture(scope="session")
def reference():
    return json.loads((Path(__file__).parent / "data/reference.json").read_text())


@pytest.fixture(scope="session", autouse=True)
def cache_lesson_runs(tmp_path_factory, worker_id):
    """Train each of the advanced lessons' slow runs once per session, across workers. Many walks repeat them."""
    base_directory = tmp_path_factory.getbasetemp()
    directory = base_directory if worker_id == "master" else base_directory.parent

    def train_once(*arguments):
        path = directory / f"{sha256(repr(arguments).encode()).hexdigest()}.pickle"
        if not path.exists():
            partial_path = path.with_suffix(f".{worker_id}")
            partial_path.write_bytes(pickle.dumps((yield from train(*arguments))))
            partial_path.replace(path)
        yield 1.0
        return pickle.loads(path.read_bytes())

    with pytest.MonkeyPatch.context() as patch:
        for module in ("four_corners.experiment", "granary.datasets", "observatory.configs", "observatory.race"):
            patch.setattr(f"pylab.lessons.{module}.train", train_once)
        yield
