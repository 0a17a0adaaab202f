"""What one tick may do, and the caches that keep it short."""

from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylab.app import preloader
from pylab.lab.dataset import Dataset
from pylab.nn.network import Network
from pylab.runtime import scheduler
from pylab.ui.plots.equations import render_equation
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_walk


@pytest.fixture
def driver(monkeypatch):
    """A game with TRAIN on offer, and a clock by which a time slice is three yields."""
    driver = HeadlessDriver("pasture")
    driver.press("talk")
    for action in load_walk("pasture")[: load_walk("pasture").index("train")]:
        driver.perform(action)
    monkeypatch.setattr(scheduler, "perf_counter", count(0, scheduler.TIME_SLICE_SECONDS / 3.5).__next__)
    return driver


def test_tick_either_renders_or_runs_a_time_slice(driver):
    driver.press("train", wait=False)
    job, seen = driver.game.session.jobs.active_job, set()
    while not job.result:
        inputs = [{"action": "mute"}] if len(seen) == 2 else []
        progress, render_result = job.progress, driver.game.render_result
        driver.tick(0.02, *inputs)
        seen.add((bool(inputs), driver.game.render_result is not render_result, job.progress != progress))
        if len(seen) == 3:
            break
    assert seen == {(False, False, True), (False, True, False), (True, True, False)}


def test_stop_before_result_is_delivered_stores_no_run(driver):
    before = dict(driver.records)
    driver.press("train", wait=False)
    while not driver.game.session.jobs.active_job.result:
        driver.tick(0.02)
    driver.press("stop")
    assert driver.records == before
    driver.press("train")
    assert driver.runner.playback.run.is_solved


@given(st.lists(st.tuples(*[st.sampled_from([-2.0, -0.5, 1.0])] * 3), max_size=12))
def test_prediction_cache_distinguishes_networks(units):
    rows = np.array([(x / 3, y / 3, (x + y) % 2) for x in range(4) for y in range(4)])
    dataset = Dataset.from_rows(rows.tolist())
    for unit in units:
        expected = (rows[:, :2] @ unit[:2] + unit[2] >= 0) == rows[:, 2]
        network = Network([[list(unit)]], output_activation="step")
        assert (list(dataset.check_predictions(network)), dataset.evaluate(network).correct_count) == (
            expected.tolist(),
            expected.sum(),
        )


def test_memoized_html_follows_language():
    for language, expected_text in (("en", "0.50"), ("es", "0,50"), ("en", "0.50")):
        HeadlessDriver(languages=[language])
        assert f">{expected_text}<" in render_equation("w =", 0.5)


def test_playback_waits_while_dialog_is_open(driver):
    driver.press("train", wait=False)
    while driver.game.session.jobs.active_job:
        driver.tick(0.02)
    driver.press("menu")
    assert (driver.runner.playback.is_playing, driver.runner.playback.is_at_end) == (True, False)
    driver.press("close")
    assert driver.runner.playback.is_at_end


def test_lesson_is_preloaded_once_when_walker_stops_by_host(monkeypatch):
    loaded = []
    monkeypatch.setattr(preloader, "load_lesson", lambda place: loaded.append(place.id))
    driver = HeadlessDriver()
    driver.wait_until_idle()
    assert loaded == []
    for link in ("granary", "lever-gate", "granary"):
        driver.tick(0, {"link": link})
        driver.wait_until_idle()
    assert (loaded, driver.runner) == (["granary", "lever-gate"], None)


def test_sidebar_updates_in_same_tick_as_scene(driver):
    driver.press("train", "dad")
    driver.press("scrub", value=0)
    before = dict(driver.updates)
    driver.press("step-on", wait=False)
    assert driver.updates["sidebar"] != before["sidebar"]
    assert driver.updates["scene"] != before["scene"]


def test_first_response_does_not_wait_for_preloading(monkeypatch):
    loaded = []
    monkeypatch.setattr(preloader, "load_lesson", lambda place: loaded.append(place.id))
    driver = HeadlessDriver("pasture")
    assert (loaded, "talk" in driver.action_names, driver.needs_tick) == ([], True, True)
