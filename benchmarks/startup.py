"""Start-up, against stock Pyodide of the same version importing the same game from source."""

import shutil
import time
import zipfile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from tests.browser.browser_driver import find_chromium, launch_chromium
from tools.pyodide import PYODIDE_DIRECTORY
from tools.runtime import GAME_PATH, read_game_files
from tools.site import SINGLE_FILE, SITE_DIRECTORY
from tools.static_server import StaticServer, serve_directory

ROUND_COUNT, RETURN_VISIT_COUNT = 3, 5
BYTES_PER_SECOND, LATENCY_SECONDS = 10e6 / 8, 0.02
_WAIT_UNTIL_PLAYABLE = """new Promise((resolve, reject) => {
  setTimeout(reject, 120_000, "never playable");
  const observer = new PerformanceObserver(marks => marks.getEntriesByName("playable").length && resolve());
  observer.observe({ type: "mark", buffered: true });
})"""
_BASELINE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("playable");
</script>"""
_BASELINE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const [python, game] = await Promise.all([loadPyodide(), fetch("game.zip").then((response) => response.bytes())]);
python.unpackArchive(game, "zip");
postMessage(python.pyimport("pylab.app").GameApi('{"records": {}, "link": "pasture"}').tick(0, "[]"));"""


def _write_baseline_site(directory: Path) -> None:
    """Its page is empty, which favours the baseline."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"):
        shutil.copy(PYODIDE_DIRECTORY / name, directory)
    (directory / "index.html").write_text(_BASELINE_PAGE)
    (directory / "worker.js").write_text(_BASELINE_WORKER)
    with zipfile.ZipFile(directory / "game.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for files in read_game_files():
            for path, content in files.items():
                archive.writestr(path.removeprefix(f"{GAME_PATH}/"), content)


def _time_visit(page: Page, url: str, exit_condition: str = "true") -> dict[str, float]:
    """Return the seconds to each performance mark, and the epoch time at which the visit started as `start_time`."""
    page.goto(f"{url}#pasture", wait_until="commit")
    page.evaluate(_WAIT_UNTIL_PLAYABLE)
    marks = page.evaluate("performance.getEntriesByType('mark').map(mark => [mark.name, mark.startTime / 1000])")
    timings = dict(marks, start_time=page.evaluate("performance.timeOrigin / 1000"))
    while not page.evaluate(exit_condition):
        time.sleep(0.2)
    page.goto("about:blank")
    time.sleep(0.5)  # Lets the browser tear down the worker.
    return timings


def _time_first_visit(page: Page, server: StaticServer) -> dict[str, float]:
    server.transfers.clear()
    server.bytes_per_second, server.latency_seconds = BYTES_PER_SECOND, LATENCY_SECONDS
    timings = _time_visit(
        page, server.url, "!!navigator.serviceWorker.controller" if server.directory == SITE_DIRECTORY else "true"
    )
    playable_at = timings["start_time"] + timings["playable"]
    return timings | {"sent": sum(size for at, _name, size in server.transfers if at <= playable_at)}


def _run_round(browser: Browser, *servers: StaticServer) -> list[dict[str, float]]:
    """In a new on-disk profile, time a first visit to each server, and then alternating return visits."""
    with TemporaryDirectory() as profile:
        context = browser.browser_type.launch_persistent_context(profile, executable_path=find_chromium())
        page = context.pages[0]
        time.sleep(2)  # Lets the browser finish its own start-up.
        first_visits = [_time_first_visit(page, server) for server in servers]
        return_times = [
            [_time_visit(page, server.url)["playable"] for server in servers] for _ in range(RETURN_VISIT_COUNT)
        ]
        context.close()
    return [first | {"return": median(times)} for first, times in zip(first_visits, zip(*return_times))]


def main() -> None:
    with (
        TemporaryDirectory() as directory,
        serve_directory(Path(directory)) as baseline_server,
        serve_directory(SITE_DIRECTORY) as game_server,
        launch_chromium() as browser,
    ):
        _write_baseline_site(Path(directory))
        baseline_rounds, game_rounds = zip(
            *(_run_round(browser, baseline_server, game_server) for _ in range(ROUND_COUNT))
        )
        page = browser.new_page()
        single_file_seconds = median(
            _time_visit(page, SINGLE_FILE.as_uri())["playable"] for _ in range(RETURN_VISIT_COUNT)
        )
    print(f"Medians of {ROUND_COUNT} rounds at 10 Mbit/s and {LATENCY_SECONDS * 1000:.0f} ms, with no HTTP compression")
    print(f"first picture: {median(game_round['first-picture'] for game_round in game_rounds):.2f} s (at most 0.7)")
    for name, label in (("playable", "first visit"), ("return", "return visit")):
        game_value, baseline_value = (
            median(game_round[name] for game_round in rounds) for rounds in (game_rounds, baseline_rounds)
        )
        ratio = median(
            baseline_round[name] / game_round[name] for game_round, baseline_round in zip(game_rounds, baseline_rounds)
        )
        print(f"{label}: playable in {game_value:.2f} s, stock in {baseline_value:.2f} s", end="")
        print(f": {ratio:.2f} times sooner (at least 3)")
    game_value, baseline_value = (
        median(game_round["sent"] for game_round in rounds) / 1e6 for rounds in (game_rounds, baseline_rounds)
    )
    print(f"sent before playable: {game_value:.2f} MB (at most 5), stock {baseline_value:.2f} MB")
    print(f"single file: {SINGLE_FILE.stat().st_size / 1e6:.1f} MB (at most 14)", end="")
    print(f", playable from a disk in {single_file_seconds:.2f} s")
