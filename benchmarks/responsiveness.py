"""Frame times and input latency on a throttled CPU, while walking and during each lesson's longest run."""

import json
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks.throttling import (
    PAGE_THROTTLE,
    PYTHON_THROTTLE,
    REFERENCE_LAYOUT_MS,
    inject_worker_throttle,
    throttle_page,
    time_fixed_layout,
)
from tests.browser.browser_driver import BrowserDriver, launch_chromium
from tests.headless_driver import HeadlessDriver
from tests.pyodide_runner import load_walkthroughs
from tools.site import SITE_DIRECTORY
from tools.static_server import serve_directory

FRAME_BUDGET_MS, LATENCY_BUDGET_MS = 16.7, 200
PRESS_INTERVAL_MS = 400
ACTIONS_DURING_RUN = (
    *("mute", "mute", "train", "speed", "play", "step-on", "play", "show-training"),
    *("menu", "close", "dad", "dad", "skip", "stop"),
)
"""Each is pressed in turn if its control is on the page."""
_TRACE_CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame", "v8.execute"]
_SCRIPT_EVENTS = ("FunctionCall", "RunMicrotasks", "EvaluateScript")
_GET_CONTROL_CENTRE = """name => {
  const box = document.querySelector(`[data-action="${name}"]`)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_STORE_RECORDS = """records => new Promise(resolve => { indexedDB.open('craft-lab-world').onsuccess = ({ target }) => {
  const store = target.result.transaction('records', 'readwrite').objectStore('records');
  for (const [key, text] of Object.entries(records)) store.put(text, key);
  store.transaction.oncomplete = resolve;
}})"""

Records = dict[str, str]


class Scenario(NamedTuple):
    label: str
    records: Records
    setup_actions: Sequence[str]
    send_inputs: Callable[[Page], object]


def _find_longest_run(place_id: str, walkthrough: Sequence[Any]) -> tuple[Records, str]:
    """Return the action of `walkthrough` that keeps the game busy longest, and the records from just before it."""
    driver, candidates = HeadlessDriver(place_id), []
    driver.press("talk")
    for action in walkthrough:
        if not isinstance(action, str):
            driver.perform(action)
            continue
        records = driver.records
        driver.press(action, wait=False)
        candidates.append(((bool(driver.game.session.jobs.active_job), driver.wait_until_idle()), records, action))
    candidates.sort(key=lambda candidate: candidate[0], reverse=True)
    return next(
        (records, action) for _, records, action in candidates if action in HeadlessDriver(records=records).action_names
    )


def _iterate_scenarios() -> Iterator[Scenario]:
    yield Scenario("walking", {}, (), _send_walking_keys)
    runs = {place_id: _find_longest_run(place_id, actions) for place_id, actions in load_walkthroughs().items()}
    drawer = HeadlessDriver("workshop/drawer")
    drawer.wait_until_idle()
    drawer.press("show-data", "data-spiral")
    for label, (records, action) in (runs | {"drawer": (drawer.records, "train")}).items():
        yield Scenario(f"{label}: {action}", records, (), partial(_send_clicks, action))
        yield Scenario(f"{label}: {action}, sidebar", records, ("dad",), partial(_send_clicks, action))


def _send_walking_keys(page: Page) -> None:
    for key in ("ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight") * 2:
        page.keyboard.press(key, delay=PRESS_INTERVAL_MS)


def _send_clicks(first_action: str, page: Page) -> None:
    """Uses raw mouse events, because Playwright's actionability checks would run in the throttled page."""
    for name in (first_action, *ACTIONS_DURING_RUN):
        if centre := page.evaluate(_GET_CONTROL_CENTRE, name):
            page.mouse.move(*centre)
            page.wait_for_timeout(PRESS_INTERVAL_MS / 2)
            page.mouse.down()
            page.mouse.up()
            page.wait_for_timeout(PRESS_INTERVAL_MS / 2)


def open_with_probe(browser: Browser, url: str, records: Records) -> Any:
    """Return a `BrowserDriver` whose game has `records`, its deferred packs, and latency_probe.js."""
    driver = BrowserDriver.start(browser, url, service_workers="block")
    driver.context.add_init_script(path=Path(__file__).with_name("latency_probe.js"))
    driver.wait_until_idle()
    driver.page.evaluate(_STORE_RECORDS, records)
    driver.reload()
    driver.wait_until("performance.getEntriesByType('resource').some(({name}) => name.includes('deferred-'))")
    driver.page.wait_for_timeout(500)  # The worker installs the pack.
    return driver


def _sum_script_time_by_frame(events: list[dict[str, Any]]) -> list[float]:
    """Return the main thread's CPU milliseconds in script, from the start of each frame to the next."""
    frame = next(event for event in events if event["name"] == "FireAnimationFrame")
    events = [event for event in events if (event["pid"], event["tid"]) == (frame["pid"], frame["tid"])]
    frame_starts = sorted(event["ts"] for event in events if event["name"] == "BeginMainThreadFrame")
    script_events = [event for event in events if event["name"] in _SCRIPT_EVENTS and "dur" in event]
    totals, previous_end = [0.0] * (len(frame_starts) + 1), 0
    for event in sorted(script_events, key=lambda event: (event["ts"], -event["dur"])):
        if event["ts"] >= previous_end:  # Otherwise it is nested in the previous event.
            totals[bisect(frame_starts, event["ts"])] += event.get("tdur", event["dur"]) / 1000
            previous_end = event["ts"] + event["dur"]
    return totals


def _open_throttled(browser: Browser, url: str, scenario: Scenario) -> Any:
    driver = open_with_probe(browser, url, scenario.records)
    driver.press(*scenario.setup_actions)
    throttle_page(browser, driver.page)
    driver.page.evaluate("probe.latencies.length = 0")
    return driver


def _measure_frames(browser: Browser, url: str, scenario: Scenario) -> list[float]:
    driver = _open_throttled(browser, url, scenario)
    browser.start_tracing(page=driver.page, categories=_TRACE_CATEGORIES)
    scenario.send_inputs(driver.page)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    driver.context.close()
    return _sum_script_time_by_frame(events)


def _measure_latencies(browser: Browser, url: str, scenario: Scenario) -> list[tuple[float, str]]:
    """Return (milliseconds, action) in ascending order. This is a separate visit, because tracing adds latency."""
    driver = _open_throttled(browser, url, scenario)
    scenario.send_inputs(driver.page)
    latencies = sorted((entry["ms"], entry["action"]) for entry in driver.page.evaluate("probe.latencies"))
    driver.context.close()
    return latencies


def _get_fraction_within(times_ms: Sequence[float], budget_ms: float) -> float:
    return sum(time_ms <= budget_ms for time_ms in times_ms) / len(times_ms)


def main() -> None:
    print(f"At 1366x600, throttled {PAGE_THROTTLE:g} times (Python {PYTHON_THROTTLE:g}). Times are in milliseconds.")
    all_frames_ms: list[float] = []
    all_latencies_ms: list[float] = []
    with serve_directory(SITE_DIRECTORY) as server, launch_chromium() as browser:
        server.intercept = inject_worker_throttle
        scenarios = list(_iterate_scenarios())
        driver = _open_throttled(browser, server.url, scenarios[0])
        print(f"A fixed layout: {time_fixed_layout(driver.page):.0f} (benchmark machine: {REFERENCE_LAYOUT_MS})")
        driver.context.close()
        print(f"{'':36}{'frames in budget':>17}{'longest':>9}{'latency: median':>17}{'longest':>9}")
        for scenario in scenarios:
            frames_ms = _measure_frames(browser, server.url, scenario)
            latencies_ms, actions = zip(*_measure_latencies(browser, server.url, scenario))
            all_frames_ms += frames_ms
            all_latencies_ms += latencies_ms
            print(
                f"{scenario.label:36}{_get_fraction_within(frames_ms, FRAME_BUDGET_MS):17.1%}{max(frames_ms):9.0f}"
                f"{median(latencies_ms):17.0f}{latencies_ms[-1]:9.0f} {actions[-1]}",
                flush=True,
            )
    for noun, times_ms, budget_ms in (
        ("frames", all_frames_ms, FRAME_BUDGET_MS),
        ("presses", all_latencies_ms, LATENCY_BUDGET_MS),
    ):
        fraction = _get_fraction_within(times_ms, budget_ms)
        print(f"{fraction:.1%} of {len(times_ms)} {noun} within {budget_ms} ms (target 95%)")
