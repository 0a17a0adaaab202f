import itertools
import math

import pytest

from pylab.lesson_framework.runner import LessonRunner
from pylab.world.tile_map import load_world
from tests.fuzzer import Fuzzer

PLACE_IDS = list(load_world().hosts)
QUICK_INPUT_COUNT = 150
EXTENDED_SEEDS = range(1, 4)
EXTENDED_INPUT_COUNT = math.ceil(100_000 / (len(PLACE_IDS) * len(EXTENDED_SEEDS)))


@pytest.fixture(autouse=True)
def _use_fake_clock(monkeypatch):
    """Make each time slice three yields long, so that a seed gives the same game on any machine."""
    monkeypatch.setattr("pylab.runtime.scheduler.perf_counter", itertools.count(0, 0.0031).__next__)
    monkeypatch.setattr("pylab.app.game_loop.perf_counter", lambda: 0.0)


@pytest.mark.parametrize(
    ("seed", "input_count"),
    [
        (0, QUICK_INPUT_COUNT),
        *(pytest.param(seed, EXTENDED_INPUT_COUNT, marks=pytest.mark.extended) for seed in EXTENDED_SEEDS),
    ],
)
@pytest.mark.parametrize("place_id", PLACE_IDS)
def test_random_input_causes_no_error_or_dead_end(place_id, seed, input_count):
    fuzzer = Fuzzer(f"{place_id}{seed}", place_id)
    fuzzer.send_random_inputs(input_count, place_id)
    fuzzer.check_reload()
    fuzzer.check_step_can_be_left()
    assert len([location for location in fuzzer.visited_steps if location and location[0] == place_id]) > 1


def test_dead_end_check_fails_when_controls_lead_nowhere(monkeypatch):
    fuzzer = Fuzzer(0, PLACE_IDS[0])
    fuzzer.press("talk")
    monkeypatch.setattr(LessonRunner, "go_to", lambda *_arguments, **_options: None)
    assert "data-action" in fuzzer.updates["conversation"]
    with pytest.raises(AssertionError, match="dead end"):
        fuzzer.check_step_can_be_left()
